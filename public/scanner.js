// Reads a barcode with the camera, and searches for it. It is loaded only by a browser that has a
// `BarcodeDetector`. No picture leaves the device.

const FORMATS = ["ean_13", "ean_8", "upc_a"];
const PAUSE_MS = 120;

async function scan(form, formats) {
  const dialog = form.querySelector("dialog.scanner");
  const [video, failure] = [dialog.querySelector("video"), dialog.querySelector("[role=alert]")];
  dialog.querySelector("button").onclick = () => dialog.close();
  failure.hidden = true;
  dialog.showModal();
  let camera;
  try {
    camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    Object.assign(video, { srcObject: camera, muted: true });
    await video.play();
    const detector = new BarcodeDetector({ formats });
    while (dialog.open && dialog.isConnected) {
      const [barcode] = await detector.detect(video);
      if (barcode && dialog.open) {
        dialog.close();
        form.elements.q.value = barcode.rawValue;
        form.elements.q.dispatchEvent(new Event("input", { bubbles: true }));
        form.requestSubmit();
        break;
      }
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  } catch {
    failure.hidden = false;
  } finally {
    camera?.getTracks().forEach((track) => track.stop());
  }
}

const formats = (await BarcodeDetector.getSupportedFormats()).filter((format) => FORMATS.includes(format));
if (formats.length && navigator.mediaDevices) {
  document.documentElement.dataset.scanner = "";
  addEventListener("click", ({ target }) => {
    const button = target.closest?.("button.scan");
    if (button) scan(button.form, formats);
  });
}
