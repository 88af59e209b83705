//! Every signal that the reader weighs, with its weight, and the scores at which it decides.
//!
//! A score is the sum of the weights of the signals that apply. `extract --explain` prints them, and
//! the benchmark's `fit_weights` compares this table with one that is fitted to product pages.

macro_rules! signals {
    ($($(#[$doc:meta])* $name:ident = $weight:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Signal {
            $($(#[$doc])* $name,)*
        }

        impl Signal {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub const fn weight(self) -> f32 {
                match self {
                    $(Self::$name => $weight,)*
                }
            }
        }
    };
}

signals! {
    // Is an amount a price to pay? Its own words and classes give its merit.
    LabelledCurrent = 1.0,
    LabelledRegular = -0.3,
    LabelledBeforeTax = -1.5,
    /// Floor tiles and loose tea have no other price.
    LabelledPerUnit = -2.5,
    LabelledFormerBesideLower = -3.5,
    /// Shops that sell at the recommended price show no other.
    LabelledFormerAlone = -1.5,
    /// The label ends in a colon and has no word that is known here.
    UnknownLabel = -0.4,
    PriceClass = 2.0,
    /// Only the element that it shares with other amounts is called a price.
    SharedPriceClass = 1.5,
    CurrentClass = 1.0,
    RegularClass = -0.3,
    FormerClassBesideLower = -2.0,
    FormerClassAlone = -0.3,
    SavingClass = -2.5,
    BadgeClass = -0.3,
    /// Per unit, before tax or for members.
    SecondaryClass = -1.5,
    /// Shipping, credit, vouchers and the like.
    UnrelatedClass = -4.0,
    SharedUnrelatedClass = -2.0,
    Hidden = -2.5,
    NoCurrencySign = -2.0,
    InSentence = -2.5,
    EndsRange = -2.0,
    Bracketed = -0.7,

    // What does the same place hold in the list's other cards?
    PlaceOfPrice = 2.0,
    PlaceOfPriceInData = 4.0,
    PlaceOfFormerPrice = -2.0,
    PlaceOfOtherAmount = -2.0,

    // On a product page, does the page's data agree?
    FirstInData = 4.0,
    /// Other sellers and sizes come after the offer that the page leads with.
    LaterInData = 3.5,
    /// Templates put cents, or `1.299` for 1299, where a plain amount belongs.
    InDataAtOtherScale = 3.5,
    InDataWithoutTax = 2.0,
    /// A script or the page's description names it.
    Hinted = 1.2,

    // On a product page, where does it stand?
    PageHasHeading = 2.5,
    /// For each step of the logarithm of the distance.
    DistanceFromName = -1.1,
    /// Only the whole page holds both the amount and the name.
    ApartFromName = -1.0,
    /// The nearest name is a repetition of the heading.
    NearRepeatedName = -1.0,
    InHeading = 2.0,
    NearBuyButton = 1.0,
    BesideStruckAmount = 0.7,
    Repeated = 0.4,
    InProductSection = 0.5,
    InCard = -1.0,
    InRecommendations = -4.0,
    InMenuOrFooter = -2.5,
    InSlider = -2.0,
    InTile = -1.5,
    InReviews = -3.0,
    InLink = -2.5,
    InOption = -1.5,
    /// A button with a price either buys the product or leads to another variant.
    InOtherButton = -3.0,
    InBadge = -1.5,
    /// For each other amount that the same template printed, up to two.
    OneOfSeveralAlike = -0.8,
    /// For each likely price between the name and this amount, up to five.
    AfterLikelyPrice = -0.3,

    // Is an element the name of its card's product?
    NameIsHeading = 4.0,
    NameHasTitleClass = 4.0,
    NameHasProductTitleClass = 1.0,
    NameIsLinked = 2.0,
    NameSpellsAddress = 6.0,
    NameIsLong = 1.0,
    NameDescribesPicture = 4.0,
    NameEndsInColon = -6.0,
    NameLinksToSection = -12.0,
    NameIsHidden = -5.0,
    NameHasLinesOrAmounts = -4.0,
    NameHasOtherClass = -7.0,
    NameIsInBrandOrBadge = -3.0,

    // Does a link lead to its card's product?
    LinkHasName = 4.0,
    LinkHasPicture = 2.0,
    LinkHasOtherClass = -2.0,
    /// For each link to the same address, up to three.
    LinkIsRepeated = 1.0,

    // Is an element the page's heading? These count against the likeness of its words, from 0 to 1.5.
    HeadingIsHiddenOrLinked = -0.3,

    // Is a product in the page's data the page's own?
    /// Times the likeness of the names, from 0 to 1.
    DataHasPagesName = 1.0,
    DataHasPagesAddress = 2.0,
    DataHasNoAddress = 0.5,
}

/// The merit of an amount, by its own words and classes.
pub mod merit {
    /// Merits that differ by less are equal.
    pub const TIE: f32 = 0.01;
    /// At or below this, a card is left without a price.
    pub const LEAST_IN_CARD: f32 = -3.0;
    /// Above this, a card is looked for around the amount.
    pub const STARTS_CARD: f32 = -2.6;
    /// Above this, little speaks against it.
    pub const PLAUSIBLE: f32 = -1.0;
    /// From this on, something marks it as a price.
    pub const MARKED: f32 = 1.0;
    /// Another price to pay may be this far behind and still own a struck amount.
    pub const RIVAL_MARGIN: f32 = 2.1;
    /// A lower amount may be this far behind and still be the price, if the higher is its former one.
    pub const REDUCED_MARGIN: f32 = 0.5;
    /// The same, where the two stand side by side.
    pub const PAIR_MARGIN: f32 = 1.5;
    /// An amount that is further behind the price is shown as something else.
    pub const OVERRULED_MARGIN: f32 = 1.0;
}

/// The score of an amount on a product page: its merit, the data's word and its place.
pub mod score {
    /// Above this, it counts against the amounts after it.
    pub const LIKELY: f32 = 1.0;
    /// Below this, the page's scripts are asked.
    pub const DOUBTFUL: f32 = 1.5;
    /// Above this, it holds against scripts, a net price in the data, and a "sold out" notice.
    pub const FIRM: f32 = 2.0;
    /// From this on, it overrules data that the page shows nowhere.
    pub const CLEAR: f32 = 3.0;
    /// The lower of a pair may be this far behind and still win.
    pub const PAIR_MARGIN: f32 = 1.0;
    /// A repetition of the price may be this far behind and still give the former price.
    pub const REPETITION_MARGIN: f32 = 3.0;

    // Without data, above these an amount makes its page a product's.
    pub const ON_PRODUCT_LIKE_PAGE: f32 = 0.5;
    pub const UNDER_HEADING: f32 = 0.7;
    pub const WITHOUT_HEADING: f32 = 1.5;
    pub const BEFORE_FEW_CARDS: f32 = 1.2;
    pub const BEFORE_CLOSE_LIST: f32 = 2.4;
    pub const BEFORE_PAGED_LIST: f32 = 3.5;
    pub const AFTER_FIRST_CARD: f32 = 3.9;
}

/// How well a name, or a product in the page's data, fits the page.
pub mod fit {
    /// A later heading must be this much more like the page's names.
    pub const HEADING_MARGIN: f32 = 0.05;
    pub const LEAST_FOR_H1: f32 = 0.5;
    pub const LEAST_FOR_OTHER_HEADING: f32 = 0.9;
    /// The share of its words from which one name is taken to repeat another.
    pub const SHARED_WORDS: f32 = 0.5;
    /// Below this, a product that has a card's address is that card's.
    pub const BEATS_CARD_ADDRESS: f32 = 2.0;
    /// Below this, a product that has a card's name is that card's.
    pub const BEATS_CARD_NAME: f32 = 1.3;
    /// What the page's own product needs among several, and its lead over the next.
    pub const LEAST_WITH_ADDRESS: f32 = 0.8;
    pub const LEAST_WITHOUT_ADDRESS: f32 = 1.2;
    pub const LEAD: f32 = 0.1;
    /// The likeness of its name that a product in a script needs.
    pub const NAME_IN_SCRIPT: f32 = 0.65;
    pub const LEAST_IN_SCRIPT: f32 = 1.15;
}

/// What speaks for a product's category.
pub mod category {
    // A word of a name or of a section's name.
    pub const HEAD_NOUN: f32 = 4.0;
    pub const VAGUE_HEAD_NOUN: f32 = 2.2;
    /// Whom the product serves, as in `dog bed`.
    pub const PURPOSE: f32 = 5.0;
    pub const PURPOSE_WITHOUT_NOUN: f32 = 2.1;
    pub const SECTION_WORD: f32 = 2.6;
    pub const BRAND_WITHOUT_NOUN: f32 = 2.0;
    pub const OTHER_WORD: f32 = 1.3;
    pub const HINT: f32 = 1.0;
    pub const VAGUE_WORD: f32 = 0.6;
    /// Words up to this weight add up, to [`MOST_ADDED`]. Of heavier ones the heaviest counts.
    pub const ADDS_UP_TO: f32 = 2.0;
    pub const MOST_ADDED: f32 = 3.0;

    // Where the product stands, if that is unambiguous.
    pub const SHOP_CATEGORY: f32 = 5.0;
    pub const PAGE_SECTION: f32 = 4.8;
    pub const ADDRESS_FOLDERS: f32 = 3.0;
    pub const PAGE_TITLE: f32 = 2.4;
    pub const NEIGHBOURS: f32 = 3.2;

    // Factors: for the name in an address beside a title, and for each step to a wider section.
    pub const NAME_IN_ADDRESS: f32 = 0.7;
    pub const WIDER_LEVEL: f32 = 0.85;

    // Neighbours count if so many agree, who are this share of those with a category, and at least
    // one in so many of the list.
    pub const FEWEST_NEIGHBOURS: f32 = 3.0;
    pub const USUAL_SHARE: f32 = 0.75;
    pub const NEIGHBOUR_IN_EVERY: f32 = 5.0;

    /// A category needs this much, and a [`LEAD`] over the next.
    pub const ENOUGH: f32 = 1.9;
    pub const LEAD: f32 = 0.6;
    /// From this on, the list around the product cannot change it.
    pub const FIRM: f32 = 3.5;
}

/// A signal and how often it counts, which for most is once.
pub type Observed = (Signal, f32);

/// The signals whose condition holds.
pub fn observed<const N: usize>(
    conditions: [(bool, Signal); N],
) -> impl Iterator<Item = Observed> + Clone {
    conditions.into_iter().filter(|(holds, _)| *holds).map(|(_, signal)| (signal, 1.0))
}

pub fn total(signals: impl IntoIterator<Item = Observed>) -> f32 {
    signals.into_iter().map(|(signal, times)| signal.weight() * times).sum()
}
