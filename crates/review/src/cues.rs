//! The few words that the reader knows. They only choose among readings that the text's own structure allows.

const TOWARDS: &[&str] = &[
    "to", "on", "onto", "into", "a", "à", "al", "au", "para", "hacia", "vers", "sur", "nach",
    "auf", "zu", "zum", "naar", "till", "til", "do", "na", "на", "в", "ke", "sang", "đến",
];
const TOWARDS_SIGNS: &[&str] = &[
    ">", "＞", "→", "⇒", "⟶", "➔", "➜", "➡", "移到", "动到", "動到", "移至", "动至", "動至",
    "移向", "移往", "搬到", "搬至", "放到", "挪到", "から", "에서",
];
const AWAY: &[&str] = &[
    "from", "of", "off", "von", "vom", "desde", "depuis", "van", "из", "с", "со", "от", "dari",
    "từ",
];
const AWAY_SIGNS: &[&str] = &["<", "＜", "←", "⇐", "⟵", "从", "從", "自"];

const DISK: &[&str] = &[
    "disk", "disc", "disco", "disque", "plate", "ring", "scheibe", "schijf", "диск",
];
const STEP: &[&str] = &[
    "step", "paso", "passo", "schritt", "étape", "etape", "stap", "шаг", "ход", "count", "turn",
];
const TOTAL: &[&str] = &[
    "total",
    "moves",
    "steps",
    "count",
    "times",
    "movements",
    "movimientos",
    "movimentos",
    "pasos",
    "passos",
    "züge",
    "schritte",
    "coups",
    "mosse",
    "ходов",
    "шагов",
];
const TOTAL_SIGNS: &[&str] = &["共", "步", "次", "回", "횟수", "총"];

/// The beginnings of names for the first, the middle and the last peg.
const PLACES: [&[&str]; 3] = [
    &[
        "left", "first", "one", "source", "src", "start", "from", "orig", "init", "beg", "gauche",
        "izq", "links", "左", "甲", "一", "起", "源",
    ],
    &[
        "mid", "cent", "second", "two", "aux", "temp", "tmp", "spare", "help", "via", "buf",
        "inter", "milieu", "medio", "mitte", "中", "乙", "二", "辅", "輔",
    ],
    &[
        "right", "third", "three", "dest", "dst", "target", "to", "end", "goal", "fin", "final",
        "droit", "derech", "rechts", "右", "丙", "三", "目", "终", "終",
    ],
];

const WHOLE_NAMES: [&str; 6] = ["to", "one", "two", "fin", "via", "second"];

fn words(text: &str) -> impl DoubleEndedIterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_lowercase() && !letter.is_uppercase());
    // A capital A is a peg, and not the Spanish word.
    words
        .filter(|&word| !word.is_empty() && word != "A")
        .map(str::to_lowercase)
}

fn has(text: &str, known: &[&str], signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
        || words(text).any(|word| known.contains(&word.as_str()))
}

/// What the text between two pegs says about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
    /// Spaces and commas, with which the source comes first by custom.
    Bare,
    Unknown,
}

pub fn direction(before: &str, between: &str) -> Direction {
    let is_from_to = before.contains(['从', '從', '由']) && between.contains(['到', '至']);
    if has(between, AWAY, AWAY_SIGNS) {
        Direction::Backward
    } else if is_from_to || has(between, TOWARDS, TOWARDS_SIGNS) {
        Direction::Forward
    } else if between.chars().all(|letter| " \t,-'\"".contains(letter))
        && words(before).next().is_none()
    {
        Direction::Bare
    } else {
        Direction::Unknown
    }
}

pub fn is_direction(word: &str) -> bool {
    has(word, TOWARDS, &[]) || has(word, AWAY, &[])
}

/// Whether the number between these texts is called a disk.
pub fn names_disk(before: &str, after: &str) -> bool {
    let before = before.trim_end_matches([' ', '#', ':', '[', '(']);
    let is_last_word =
        |word: String| before.ends_with(char::is_alphabetic) && DISK.contains(&word.as_str());
    let is_chinese = before.ends_with(['盘', '盤'])
        || before.ends_with("盘子")
        || after.starts_with("号盘")
        || after.starts_with("號盤");
    is_chinese || words(before).next_back().is_some_and(is_last_word)
}

/// Whether the number between these texts is called a step, or labels its line.
pub fn names_step(before: &str, after: &str) -> bool {
    let is_label = after.trim_start().starts_with([':', '：', '.', ')']);
    let is_chinese =
        after.trim_start().starts_with(['步', '次']) && before.trim_end().ends_with('第');
    is_chinese
        || match words(before).next_back() {
            Some(word) => STEP.contains(&word.as_str()) || (word == "move" && is_label),
            None => is_label && before.trim().is_empty(),
        }
}

pub fn names_total(line: &str) -> bool {
    has(line, TOTAL, TOTAL_SIGNS)
}

/// Where a peg of this name usually stands, from 0.
pub fn place_of(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    // A short one is the beginning of too many other words.
    let is_meant =
        |known: &&str| name == *known || (name.starts_with(known) && !WHOLE_NAMES.contains(known));
    PLACES.iter().position(|names| names.iter().any(is_meant))
}

pub fn names_duration(line: &str) -> bool {
    has(
        line,
        &["time", "ms", "s", "sec", "seconds", "elapsed"],
        &["秒", "时", "時"],
    )
}
