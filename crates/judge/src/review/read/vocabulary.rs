//! The words that the reader knows. A list in other words is read by its shape alone.

/// Words, which count only as whole words in any letter case, and signs, which count anywhere.
pub struct Cues {
    words: &'static str,
    signs: &'static str,
}

/// Between two pegs, these say that the second is the target.
pub const TO: Cues = Cues {
    words: "to on onto into dest dst destination target a à al alla au para pra hacia hasta vers sur nach auf zu zum \
            naar till til do na на в к ke sang đến den qua verso dan den में से إلى",
    signs: "> ＞ → ⇒ ⟶ ➔ ➜ ➡ 到 至 移向 移往 から より 에서 ไป",
};
/// Before a peg, these say that it is the source.
pub const FROM: Cues = Cues {
    words: "from off src source von vom desde depuis van från fra из с со от dari từ dal من",
    signs: "< ＜ ← ⇐ ⟵ 从 從 自 由 จาก",
};
pub const VIA: Cues = Cues {
    words: "via using through with by aux auxiliary spare temp tmp helper über usando через",
    signs: "借助 借由 经过 經過 通过 通過",
};
pub const DISK: Cues = Cues {
    words: "disk disc disco disque plate ring sheet dish scheibe schijf диск cakram piringan đĩa krążek",
    signs: "盘 盤 碟 원반 원판",
};
pub const DISKS: Cues = Cues {
    words: "disks discs diskes discos dischi disques plates rings sheets dishes scheiben schijven дисков диска колец \
            krążków height levels layers",
    signs: "个盘 個盤 个圆盘 個圓盤 层 層 阶 階 枚 개",
};
pub const STEP: Cues = Cues {
    words: "step paso passo schritt étape etape stap шаг ход count counter turn langkah krok bước adım",
    signs: "步骤 步驟",
};
pub const MOVE: Cues = Cues {
    words: "move moves moving moved mover mova mueve movimiento movimento zug bewege déplacer sposta",
    signs: "移 搬 이동 옮",
};
pub const TOTAL: Cues = Cues {
    words: "total sum tổng moves steps count counter times movements transfers movimientos movimentos pasos passos züge schritte \
            coups déplacements mosse ходов шагов перемещений ruchów hamle toplam langkah",
    signs: "共 总 總 步 次 回 횟수 회 총",
};
/// A number on a line with one of these counts something else than disks or moves.
pub const OTHER_MEASURE: Cues = Cues {
    words: "time ms s sec secs second seconds milliseconds elapsed years calls recursions depth pegs rods towers choice option \
            illegal invalid remaining errors",
    signs: "秒 时 時 年 调用 呼叫 递归 遞迴 深度 选择 選擇 剩 非法",
};
pub const PROMPT: Cues = Cues {
    words: "enter input many number ingrese introduce digite entrez введите nhập masukkan",
    signs: "? ？ 输入 輸入 入力 입력",
};
/// These mark a line as a trace of the recursion, or as a statement of the task.
pub const CALL: Cues = Cues {
    words: "call calls called calling enter entering leave leaving exit exiting return returning done debug trace \
            recursion recursing solve solving solved goal",
    signs: "调用 呼叫 递归 遞迴 进入 進入 返回 问题 問題",
};

impl Cues {
    /// Where the first of them begins.
    pub fn find(&self, text: &str) -> Option<usize> {
        self.places(text).min()
    }

    /// Where the last of them begins.
    pub fn rfind(&self, text: &str) -> Option<usize> {
        self.places(text).max()
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.places(text).next().is_some()
    }

    /// Whether the text begins with one, after any space.
    pub fn begins(&self, text: &str) -> bool {
        self.find(text.trim_start()) == Some(0)
    }

    /// Whether the last word of the text, or its last few signs, are one.
    pub fn ends(&self, text: &str) -> bool {
        let text = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let ends_with_word = words(text)
            .last()
            .is_some_and(|(at, word)| at + word.len() == text.len() && self.has_word(word));
        ends_with_word
            || self
                .signs
                .split(' ')
                .any(|sign| text.trim_end_matches('子').ends_with(sign))
    }

    fn places(&self, text: &str) -> impl Iterator<Item = usize> {
        let of_words = words(text).filter(|(_, word)| self.has_word(word));
        let of_signs = self
            .signs
            .split(' ')
            .filter(|sign| sign.is_ascii() || !text.is_ascii())
            .flat_map(|sign| text.match_indices(sign));
        of_words.chain(of_signs).map(|(at, _)| at)
    }

    fn has_word(&self, word: &str) -> bool {
        // A capital A is a peg, and not the Spanish word.
        let is_capital = word.chars().count() == 1 && word.starts_with(char::is_uppercase);
        let word = word.to_lowercase();
        let is_whole = |(at, _): (usize, &str)| {
            (at == 0 || self.words[..at].ends_with(' '))
                && self.words[at + word.len()..]
                    .chars()
                    .next()
                    .is_none_or(|next| next == ' ')
        };
        !is_capital && self.words.match_indices(word.as_str()).any(is_whole)
    }
}

/// Whether a letter is of a script that puts spaces between words. In Chinese, Japanese and Korean, a peg's name touches
/// the words around it.
pub fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || matches!(letter, '\u{0900}'..'\u{0E00}')
        || (matches!(letter, 'À'..'\u{0900}' | 'Ḁ'..='ῼ') && letter.is_alphabetic())
}

/// Each word, with its offset.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_word_letter)?;
        let length = text[start..].find(|letter| !is_word_letter(letter));
        end = length.map_or(text.len(), |length| start + length);
        Some((start, &text[start..end]))
    })
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

/// Which of two pegs is the source, by the text between them.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    SourceFirst,
    TargetFirst,
}

pub fn direction(between: &str) -> Option<Direction> {
    if between.contains('<') && between.contains('>') {
        return None;
    }
    match (TO.find(between), FROM.find(between)) {
        (Some(to), Some(from)) if from < to => Some(Direction::TargetFirst),
        (Some(_), _) => Some(Direction::SourceFirst),
        (None, Some(_)) => Some(Direction::TargetFirst),
        (None, None) => None,
    }
}

/// Whether the number between these texts is called a step: `Step 3`, `第3步`.
pub fn names_step(before: &str, after: &str) -> bool {
    let is_ordinal =
        before.trim_end().ends_with('第') && after.trim_start().starts_with(['步', '次']);
    is_ordinal || STEP.ends(before)
}

/// Whether the text before a move on its line can be a prompt, whose answer the pipe did not echo.
pub fn is_prompt(text: &str) -> bool {
    let is_closed = text
        .trim_end()
        .ends_with([':', '：', '?', '？', '>', '=', '.', '。', '!', ')', '）']);
    let is_glued = !text.ends_with(' ');
    has_letters(text)
        && (is_closed
            || (!has_digits(text) && (is_glued || PROMPT.is_in(text) || DISKS.ends(text))))
}

/// Whether a line speaks of a call or of a whole tower, as `hanoi(2, A, B, C)` and `Moving 3 disks from A to C` do.
pub fn describes_call(line: &str) -> bool {
    let counts_disks = DISKS.is_in(line) && !line.contains('第');
    let sets_n = words(line).any(|(at, word)| {
        word.eq_ignore_ascii_case("n") && line[at + 1..].trim_start().starts_with('=')
    });
    CALL.is_in(line) || counts_disks || names_function(line) || sets_n
}

pub fn names_function(line: &str) -> bool {
    let line = line.to_lowercase();
    ["hanoi(", "hanoi (", "toh("]
        .iter()
        .any(|call| line.contains(call))
}
