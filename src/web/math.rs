//! Lends the browser's `Math` to `f64::sin` and its kin, which would each bring their own code into a module.
//! Only pictures use them: results differ between browsers, so rules call `libm` instead.

macro_rules! from_the_browser {
    ($($name:ident($($argument:ident),*))*) => {$(
        // The standard library's symbol of this name is weak, so that it can be replaced.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),*) -> f64 {
            js_sys::Math::$name($($argument),*)
        }
    )*};
}

from_the_browser!(sin(x) cos(x) tan(x) atan2(y, x) exp(x) log(x) pow(x, y));
