//! A disk's place on the ramp from the smallest to the largest, which gives it the same colour wherever it is shown.

use crate::geometry::interpolate;
use anystep_solver::Task;

/// The ramp runs through the eight colours that an author can set.
pub(crate) const STOPS: u8 = 8;
/// This gives the ramp 64 tones.
pub(crate) const STEPS_BETWEEN_STOPS: u8 = 9;
const DARKEST: u8 = (STOPS - 1) * STEPS_BETWEEN_STOPS;
/// A tower of fewer disks than this stops short of the last stop.
const FEWEST_FOR_ALL_STOPS: u32 = 4;

/// One or two disks are sized as the smallest of three.
pub(crate) const FEWEST_DISKS: u32 = 3;
/// Up to this many disks grow in equal steps.
const MOST_IN_EQUAL_STEPS: u32 = 12;
/// In a taller tower, each further disk makes the scale this much more logarithmic, up to a limit.
const BEND_PER_DISK: f32 = 0.01;
const MOST_BEND: f32 = 0.4;

/// One of the ramp's colours, from light to dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tone(u8);

impl Tone {
    /// The tone of `disk`, which is from 1 to `disks`. Up to eight disks, each has a stop to itself.
    pub fn of(disk: u32, disks: u32) -> Tone {
        debug_assert!((1..=disks).contains(&disk));
        let step = if disks <= STOPS.into() {
            let stop = (disk - 1) * u32::from(STOPS - 1) / (disks.max(FEWEST_FOR_ALL_STOPS) - 1);
            stop as u8 * STEPS_BETWEEN_STOPS
        } else {
            (size_share(disk, disks) * f32::from(DARKEST) + 0.5) as u8
        };
        Tone(step.min(DARKEST))
    }

    /// The tone of the largest disk that a task carries, in a puzzle of `disks` disks. `None` for a task of the stones.
    pub fn of_task(task: Task, disks: u32) -> Option<Tone> {
        let carried = task.tower()?.disks;
        (carried.count() > 0).then(|| Tone::of(carried.last, disks))
    }

    pub fn all() -> impl Iterator<Item = Tone> {
        (0..=DARKEST).map(Tone)
    }

    /// The tone's place on the ramp, from 0 for the lightest.
    pub fn index(self) -> u8 {
        self.0
    }
}

/// How large a disk is, from 0 for the smallest to 1 for the largest.
///
/// In equal steps the small disks of a tall tower, which make nearly all the moves, would look alike. On a logarithmic
/// scale the large ones would. So a tall tower gets some of each.
pub(crate) fn size_share(disk: u32, disks: u32) -> f32 {
    let disks = disks.max(FEWEST_DISKS);
    let even = (disk - 1) as f32 / (disks - 1) as f32;
    let bend = disks.saturating_sub(MOST_IN_EQUAL_STEPS) as f32 * BEND_PER_DISK;
    let logarithmic = rough_log2(disk) / rough_log2(disks);
    interpolate(even, logarithmic, bend.min(MOST_BEND))
}

/// Exact at powers of two, and straight between them. Unlike `f32::log2`, it is the same on every platform.
fn rough_log2(number: u32) -> f32 {
    let whole = number.ilog2();
    whole as f32 + number as f32 / (1_u32 << whole) as f32 - 1.0
}

#[cfg(test)]
mod tests {
    use super::Tone;
    use crate::{Colour, Shade};

    const SHADES: [Shade; 2] = [Shade::Light, Shade::Dark];

    /// Relative luminance, as in WCAG.
    fn luminance(colour: Colour, shade: Shade) -> f64 {
        let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [red, green, blue] = colour.rgb(shade).map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// WCAG's contrast ratio.
    fn contrast(one: Colour, other: Colour, shade: Shade) -> f64 {
        let ratio = (luminance(one, shade) + 0.05) / (luminance(other, shade) + 0.05);
        ratio.max(ratio.recip())
    }

    #[test]
    fn the_roles_can_be_read_on_every_ground() {
        for shade in SHADES {
            for ink in [Colour::FROM, Colour::TO, Colour::SPARE] {
                for ground in [Colour::BACKGROUND, Colour::SURFACE, Colour::HIGHLIGHT] {
                    assert!(contrast(ink, ground, shade) >= 4.5, "{ink:?} {ground:?}");
                }
            }
        }
    }

    #[test]
    fn eight_disks_take_the_eight_stops_which_differ_in_lightness() {
        for shade in SHADES {
            for (disk, stop) in (1..).zip(Colour::DISK_STOPS) {
                let tone = Tone::of(disk, 8);
                let next = Tone::of(disk % 8 + 1, 8);
                assert_eq!(tone.fill().rgb(shade), stop.rgb(shade));
                assert!(contrast(tone.fill(), tone.ink(), shade) > 4.4, "{disk}");
                assert!(contrast(tone.fill(), next.fill(), shade) > 1.12, "{disk}");
            }
        }
    }

    #[test]
    fn a_number_can_be_read_on_every_tone() {
        for shade in SHADES {
            for tone in Tone::all() {
                let ratio = contrast(tone.fill(), tone.ink(), shade);
                assert!(ratio > 4.0, "{shade:?} {tone:?} {ratio}");
            }
        }
    }

    #[test]
    fn a_tall_tower_darkens_steadily_from_the_first_stop_to_the_last() {
        for shade in SHADES {
            for disks in [9, 20, 64, 100, 10_000] {
                let fill = |disk| Tone::of(disk, disks).fill();
                assert_eq!(fill(1).rgb(shade), Colour::DISK_STOPS[0].rgb(shade));
                assert_eq!(fill(disks).rgb(shade), Colour::DISK_STOPS[7].rgb(shade));
                for disk in 1..disks {
                    let darkening = luminance(fill(disk), shade) - luminance(fill(disk + 1), shade);
                    assert!(darkening > -0.001, "{shade:?} {disk} of {disks}");
                    assert!(disks < 20 || contrast(fill(disk), fill(disk + 1), shade) < 1.3);
                }
            }
        }
    }
}
