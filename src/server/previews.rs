//! A link's preview needs whole addresses, which a site that was built to go anywhere does not have.

const OWN_ADDRESS: &str = r#"<meta property="og:url" content=""#;

/// The page, with its Open Graph addresses moved to `public_url`. `folder` is where it lies in the site.
pub fn moved_to(public_url: &str, folder: &str, page: &str) -> Option<String> {
    let (_, rest) = page.split_once(OWN_ADDRESS)?;
    let (own_address, _) = rest.split_once('"')?;
    let built_for = own_address.strip_suffix(folder)?;
    let escaped = public_url.replace('&', "&amp;").replace('"', "&quot;");
    Some(page.replace(&format!(r#" content="{built_for}"#), &format!(r#" content="{escaped}"#)))
}
