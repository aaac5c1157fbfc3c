//! Feeds a [`Cursor`] to serde.
//!
//! serde_json with serde_path_to_error does the same job, but copies its parser into every type that
//! it reads, which took a game's module past its size budget. Here each method is a thin call.

use std::fmt::Display;

use serde::de::{self, DeserializeSeed, Unexpected, Visitor};

use super::cursor::{Cursor, shortened};
use crate::engine::Refusal;

impl de::Error for Refusal {
    fn custom<T: Display>(reason: T) -> Self {
        Self::new(reason.to_string())
    }

    fn invalid_type(found: Unexpected, wanted: &dyn de::Expected) -> Self {
        // serde's own words would print a fraction, and the code for that is 5 KB of each module.
        let found = match found {
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => super::write(&number),
            Unexpected::Str(text) => format!("\"{}\"", shortened(text)),
            Unexpected::Unit | Unexpected::Option => "null".into(),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "an object".into(),
            _ => "something else".into(),
        };
        Self::new(format!("expected {wanted}, found {found}"))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::invalid_type(found, wanted)
    }

    fn invalid_length(found: usize, _: &dyn de::Expected) -> Self {
        Self::new(format!("has too few entries ({found})"))
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("\"{}\" is not one of {}", shortened(found), known.join(", ")))
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self::new(format!("unknown field; the known ones are: {}", known.join(", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(format!("the field \"{field}\" is missing"))
    }
}

fn float(text: &str) -> Option<f64> {
    text.parse::<serde_json::Number>().ok()?.as_f64()
}

/// Takes 3.0 and 3e0 for 3, as some programs write it.
fn whole<T: TryFrom<i64> + TryFrom<u64>>(text: &str) -> Option<T> {
    if let Ok(unsigned) = text.parse::<u64>() {
        return unsigned.try_into().ok();
    }
    let exact = || float(text).filter(|number| number.fract() == 0.0 && number.abs() < 9e15);
    text.parse().ok().or_else(|| exact().map(|number| number as i64))?.try_into().ok()
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $wanted:literal,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
            visitor.$visit(self.scalar(&$wanted, whole)?)
        }
    )*};
}

macro_rules! same_as {
    ($target:ident: $($method:ident($($ignored:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $ignored,)* visitor: V) -> Result<V::Value, Refusal> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Cursor<'de> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.peek() {
            b'{' => self.deserialize_map(visitor),
            b'[' => self.deserialize_seq(visitor),
            b'"' => self.deserialize_str(visitor),
            b't' | b'f' => self.deserialize_bool(visitor),
            b'n' => self.deserialize_unit(visitor),
            _ => match self.skip() {
                number if let Ok(number) = number.parse() => visitor.visit_u64(number),
                number if let Ok(number) = number.parse() => visitor.visit_i64(number),
                number => {
                    visitor.visit_f64(float(number).ok_or_else(|| Refusal::new("the number is too large"))?)
                }
            },
        }
    }

    whole_numbers! {
        deserialize_u8 visit_u8 "a whole number from 0 to 255",
        deserialize_u16 visit_u16 "a whole number from 0 to 65,535",
        deserialize_u32 visit_u32 "a whole number from 0 to 4,294,967,295",
        deserialize_u64 visit_u64 "a whole number, 0 or more",
        deserialize_i8 visit_i8 "a whole number from -128 to 127",
        deserialize_i16 visit_i16 "a whole number from -32,768 to 32,767",
        deserialize_i32 visit_i32 "a whole number of at most nine digits",
        deserialize_i64 visit_i64 "a whole number",
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_f64(self.scalar(&"a number", float)?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_bool(self.scalar(&"true or false", |text| text.parse().ok())?)
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.scalar(&"null", |text| (text == "null").then_some(()))?;
        visitor.visit_unit()
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_str(&self.string()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        if self.peek() != b'n' {
            return visitor.visit_some(self);
        }
        self.skip();
        visitor.visit_none()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.open(b'[')?;
        let value = visitor.visit_seq(&mut *self)?;
        self.close().map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.open(b'{')?;
        let value = visitor.visit_map(&mut *self)?;
        self.close().map(|()| value)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let has_value = open_variant(self, names)?;
        let value = visitor.visit_enum(Variant { cursor: self, has_value })?;
        if has_value { self.close().map(|()| value) } else { Ok(value) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.skip();
        visitor.visit_unit()
    }

    same_as!(deserialize_f64: deserialize_f32());
    same_as!(deserialize_unit: deserialize_unit_struct(&str));
    same_as!(deserialize_map: deserialize_struct(&str, &[&str]));
    same_as!(deserialize_str: deserialize_string() deserialize_char() deserialize_identifier());
    same_as!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&str, usize));
    same_as!(deserialize_seq: deserialize_bytes() deserialize_byte_buf());
}

impl<'de> de::SeqAccess<'de> for Cursor<'de> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Refusal> {
        if self.next_element() { seed.deserialize(self).map(Some) } else { Ok(None) }
    }
}

impl<'de> de::MapAccess<'de> for Cursor<'de> {
    type Error = Refusal;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Refusal> {
        if Cursor::next_key(self)? { seed.deserialize(self).map(Some) } else { Ok(None) }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Refusal> {
        seed.deserialize(self)
    }
}

/// Moves to a variant's name, and says whether it is written `{"name": value}` rather than `"name"`.
fn open_variant(cursor: &mut Cursor, names: &[&str]) -> Result<bool, Refusal> {
    match cursor.peek() {
        b'"' => Ok(false),
        b'{' if cursor.open(b'{').and_then(|()| cursor.next_key())? => Ok(true),
        b'{' => Err(Refusal::new(format!("is empty; expected one of {}", names.join(", ")))),
        _ => Err(cursor.mismatch(&format_args!("one of {}", names.join(", ")))),
    }
}

struct Variant<'a, 'de> {
    cursor: &'a mut Cursor<'de>,
    has_value: bool,
}

impl<'a, 'de> Variant<'a, 'de> {
    fn value(self) -> Result<&'a mut Cursor<'de>, Refusal> {
        if self.has_value { Ok(self.cursor) } else { Err(Refusal::new("needs a value: {\"name\": value}")) }
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_, 'de> {
    type Error = Refusal;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Refusal> {
        Ok((seed.deserialize(&mut *self.cursor)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, 'de> {
    type Error = Refusal;

    fn unit_variant(self) -> Result<(), Refusal> {
        if self.has_value { de::Deserialize::deserialize(self.cursor) } else { Ok(()) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Refusal> {
        seed.deserialize(self.value()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Refusal> {
        de::Deserializer::deserialize_seq(self.value()?, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Refusal> {
        de::Deserializer::deserialize_map(self.value()?, visitor)
    }
}
