//! Lengths as SVG gets them.

/// A length to a tenth of a pixel. That is finer than the eye, and it keeps files short and attributes from changing
/// for nothing.
#[derive(Clone, Copy)]
pub(crate) struct Tenths(i32);

impl Tenths {
    pub fn nearest(pixels: f32) -> Tenths {
        // The cast rounds towards zero.
        Tenths((pixels * 10.0 + 0.5_f32.copysign(pixels)) as i32)
    }

    /// Never −0, which would print with its sign.
    pub fn pixels(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Appends what `pixels` would print. A path has hundreds of numbers and is written for every frame, so this goes
    /// round the formatter.
    pub fn push_to(self, text: &mut String) {
        if self.0 < 0 {
            text.push('-');
        }
        let tenths = self.0.unsigned_abs();
        push_digits(text, tenths / 10);
        if !tenths.is_multiple_of(10) {
            text.push('.');
            push_digits(text, tenths % 10);
        }
    }
}

fn push_digits(text: &mut String, number: u32) {
    if number >= 10 {
        push_digits(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

#[cfg(test)]
mod tests {
    use super::Tenths;

    #[test]
    fn a_length_is_rounded_and_spelled_alike_in_a_path_and_in_an_attribute() {
        let cases = [
            (0.0, "0"),
            (-0.0, "0"),
            (-0.04, "0"),
            (-0.25, "-0.3"),
            (0.25, "0.3"),
            (9.96, "10"),
            (-14.0, "-14"),
            (1203.14, "1203.1"),
        ];
        for (pixels, expected) in cases {
            let length = Tenths::nearest(pixels);
            let mut in_path = String::new();
            length.push_to(&mut in_path);
            assert_eq!(in_path, expected);
            assert_eq!(length.pixels().to_string(), expected);
        }
    }
}
