//! What the file of a problem uses.

pub(super) use crate::built_in::{BuiltIn, Off, Options, Way};
pub(super) use crate::format::{Axis, Cases, Cells, Field, Format, Input, Reader, Rule};
pub(super) use crate::function::{Function, Type};
pub(super) use crate::kit::*;
pub(super) use crate::mistake::{Guess, Mistake, pairs};
pub(super) use crate::mistakes as common;
pub(super) use crate::replay::{Ink, Pin, Stage};
pub(super) use crate::story::{Story, tell};
pub(super) use crate::{Size, Statement, Text, say};
pub(super) use gridreach::Control;
pub(super) use gridreach::internal::Random;
pub(super) use gridreach_text::{Error, Result};
