//! The lines that a shell or an IDE adds to an output that is copied from its console.

/// How the lines of IDEs begin, in lower case.
const PHRASES: [&str; 22] = [
    "press any key",
    "press enter",
    "press <return>",
    "process exited",
    "process returned",
    "process finished",
    "...program finished",
    "program ended with",
    "=== code execution",
    "** process exited",
    "[finished in",
    "[done] exited",
    "[running]",
    "[process completed",
    "to automatically close",
    "microsoft windows [",
    "build successful",
    "按任意键",
    "按任意鍵",
    "进程已结束",
    "要在调试停止时",
    "이 창을 닫으려면",
];
const COMMAND_STARTS: [&str; 9] = [
    "PS ", "$ ", "% ", "./", "/usr/", "/home/", "/Users/", "➜", "❯",
];

/// `C:\work>a.exe`, `PS C:\work>`, `me@host:~$ ./a.out` and the like.
pub fn is_shell_line(line: &str) -> bool {
    let is_windows_path = line.trim_start_matches('"').get(1..3) == Some(":\\");
    let names_host = line
        .split_once('@')
        .is_some_and(|(_, rest)| rest.contains(['$', '%', '#']));
    let is_command = COMMAND_STARTS.iter().any(|start| line.starts_with(start));
    is_windows_path || names_host || is_command || line.trim_end() == "$"
}

/// Where the console's own words begin on a line. They follow the program's last line if that has no line break.
pub fn console_start(line: &str) -> Option<usize> {
    if is_shell_line(line) {
        return Some(0);
    }
    let lower = line.to_ascii_lowercase();
    let phrases = PHRASES.iter().filter_map(|phrase| lower.find(phrase));
    phrases.chain(pause_start(line)).min()
}

/// In every language, `pause` on Windows prints a sentence without digits that ends in three dots.
fn pause_start(line: &str) -> Option<usize> {
    let line = line.trim_end();
    let spaced = line.strip_suffix(". . .");
    let before_dots = spaced.or(line.strip_suffix("..."))?;
    let begins_sentence = |&(at, letter): &(usize, char)| {
        let next = before_dots[at + letter.len_utf8()..].chars().next();
        !letter.is_ascii() || (letter.is_ascii_uppercase() && next.is_some_and(char::is_alphabetic))
    };
    let (start, _) = before_dots.char_indices().find(begins_sentence)?;
    let sentence = &before_dots[start..];
    // A program's own "Done..." is shorter.
    let is_long = spaced.is_some() || !sentence.is_ascii() || sentence.split(' ').count() >= 5;
    (is_long && !sentence.contains(|letter: char| letter.is_ascii_digit())).then_some(start)
}
