use alloc::format;

use super::as_form;

/// The version of a form that has only one, which comes first in it.
pub(super) struct Version;

as_form!(Version: u8, |_| 1, |version| match version {
    1 => Ok(Version),
    _ => Err(format!("version {version} of the stored form is unknown: this release reads version 1")),
});
