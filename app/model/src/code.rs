//! Closed sets of values that are stored, sent and translated under one spelling.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown code `{0}`")]
pub struct UnknownCode(pub String);

/// Declares an enum whose variants each have a code. Codes are in the database, so they never
/// change.
#[macro_export]
macro_rules! codes {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $code:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$note])* #[serde(rename = $code)] $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub const fn code(self) -> &'static str {
                match self {
                    $(Self::$variant => $code,)+
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::code::UnknownCode;

            fn from_str(code: &str) -> Result<Self, Self::Err> {
                let known = Self::ALL.iter().copied().find(|value| value.code() == code);
                known.ok_or_else(|| $crate::code::UnknownCode(code.to_owned()))
            }
        }
    };
}

/// Like [`codes`], for an enum that is the type of a column. The crate that uses it needs a feature
/// `sea-orm`.
#[macro_export]
macro_rules! stored_codes {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $code:literal,)+ }) => {
        $crate::code::codes! {
            $(#[$about])*
            #[cfg_attr(feature = "sea-orm", derive(sea_orm::EnumIter, sea_orm::DeriveActiveEnum))]
            #[cfg_attr(feature = "sea-orm", sea_orm(rs_type = "String", db_type = "Text"))]
            $name {
                $($(#[$note])* #[cfg_attr(feature = "sea-orm", sea_orm(string_value = $code))] $variant = $code,)+
            }
        }
    };
}

pub use crate::{codes, stored_codes};
