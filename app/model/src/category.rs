//! The site's own departments, the same for every shop.

use crate::code::stored_codes;

stored_codes! {
    /// Each is worded by the message `category-{code}`.
    Category {
        /// Computers and their parts, phones, TV, audio, cameras, consoles.
        Electronics = "electronics",
        Appliances = "appliances",
        Home = "home",
        /// And DIY.
        Garden = "garden",
        /// Clothes, shoes, watches, bags, eyewear.
        Fashion = "fashion",
        /// And health.
        Beauty = "beauty",
        /// And outdoors.
        Sports = "sports",
        /// Toys, baby.
        Kids = "kids",
        /// And drink, and household goods.
        Food = "food",
        Vehicles = "vehicles",
        /// Games, books, music.
        Media = "media",
        Pets = "pets",
    }
}
