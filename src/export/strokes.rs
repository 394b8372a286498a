//! Blocks and box lines as geometry. Taken from a font, they would leave gaps between the rows.

/// A character's size in a drawing's units.
pub(super) const WIDTH: u16 = 10;
pub(super) const HEIGHT: u16 = 20;

/// Places are measured from a character's top-left corner.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    /// A block as wide as the character, from one height down to another.
    Block { top: f32, bottom: f32 },
    /// A line across the middle.
    Rule { is_heavy: bool },
    /// Any other line: an SVG path that starts at the character's centre.
    Path { path: &'static str, is_heavy: bool },
}

impl Stroke {
    pub fn of(symbol: char) -> Option<Self> {
        let height = f32::from(HEIGHT);
        let light = |path| Self::Path { path, is_heavy: false };
        let heavy = |path| Self::Path { path, is_heavy: true };
        Some(match symbol {
            '▀' => Self::Block { top: 0.0, bottom: height / 2.0 },
            '▁'..='█' => {
                let eighths_clear = '█' as u16 - symbol as u16;
                Self::Block { top: height * f32::from(eighths_clear) / 8.0, bottom: height }
            }
            '─' => Self::Rule { is_heavy: false },
            '━' => Self::Rule { is_heavy: true },
            '┃' => heavy("m0-10v20"),
            '┏' => heavy("m5 0h-5v10"),
            '┓' => heavy("m-5 0h5v10"),
            '┗' => heavy("m5 0h-5v-10"),
            '┛' => heavy("m-5 0h5v-10"),
            '┳' => heavy("v10m-5-10h10"),
            '┻' => heavy("v-10m-5 10h10"),
            '┣' => heavy("h5m-5-10v20"),
            '┫' => heavy("h-5m5-10v20"),
            '╋' => heavy("m-5 0h10m-5-10v20"),
            // Two light strokes side by side make the heavy arm.
            '┰' => light("m-.8 0v10m1.6 0v-10m-5.8 0h10"),
            '┸' => light("m-.8 0v-10m1.6 0v10m-5.8 0h10"),
            '┝' => light("m0-.8h5m0 1.6h-5m0-10.8v20"),
            '┥' => light("m0-.8h-5m0 1.6h5m0-10.8v20"),
            '►' => light("m-5 0h10m-7-4l7 4l-7 4"),
            '◄' => light("m5 0h-10m7-4l-7 4l7 4"),
            '▼' => light("m0-10v20m-4-7l4 7l4-7"),
            '▲' => light("m0 10v-20m-4 7l4-7l4 7"),
            '│' => light("m0-10v20"),
            '╭' => light("m5 0q-5 0-5 5v5"),
            '╮' => light("m-5 0q5 0 5 5v5"),
            '╰' => light("m5 0q-5 0-5-5v-5"),
            '╯' => light("m-5 0q5 0 5-5v-5"),
            '┌' => light("m5 0h-5v10"),
            '┐' => light("m-5 0h5v10"),
            '└' => light("m5 0h-5v-10"),
            '┘' => light("m-5 0h5v-10"),
            '┬' => light("v10m-5-10h10"),
            '┴' => light("v-10m-5 10h10"),
            '├' => light("h5m-5-10v20"),
            '┤' => light("h-5m5-10v20"),
            '┼' => light("m-5 0h10m-5-10v20"),
            _ => return None,
        })
    }
}
