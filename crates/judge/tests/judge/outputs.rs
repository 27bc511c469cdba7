use super::*;

/// Each move as (disk, from, to), with the pegs after it. The first entry is the start.
fn simulate(n: u32, target: usize) -> Vec<([usize; 3], [Vec<u32>; 3])> {
    fn carry(n: u32, from: usize, to: usize, log: &mut Vec<([usize; 3], [Vec<u32>; 3])>) {
        if n > 0 {
            carry(n - 1, from, 3 - from - to, log);
            let mut pegs = log.last().unwrap().1.clone();
            let disk = pegs[from].pop().unwrap();
            pegs[to].push(disk);
            log.push(([disk as usize, from + 1, to + 1], pegs));
            carry(n - 1, 3 - from - to, to, log);
        }
    }
    let mut log = vec![([0; 3], [(1..=n).rev().collect(), Vec::new(), Vec::new()])];
    carry(n, 0, target, &mut log);
    log
}

fn peg_lines(pegs: &[Vec<u32>; 3]) -> String {
    let line = |peg: &Vec<u32>| {
        format!(
            "{}{}\n",
            peg.len(),
            peg.iter()
                .map(|disk| format!(" {disk}"))
                .collect::<String>()
        )
    };
    pegs.iter().map(line).collect()
}

#[test]
fn tower_formats_match_simulation() {
    for n in 1..=7 {
        let (log, to_b) = (simulate(n, 2), simulate(n, 1));
        let mut listing = format!("{}\n", log.len() - 1);
        for (m, ([disk, from, to], pegs)) in log.iter().enumerate() {
            assert_eq!(answer("hdu2184", format!("1 {n} {m}")), Ok(peg_lines(pegs)));
            assert_eq!(
                answer("hdu1997", format!("1 {n} {}", peg_lines(pegs))).unwrap(),
                "true\n"
            );
            let occurs = log.iter().any(|(_, pegs)| *pegs == to_b[m].1);
            assert_eq!(
                answer("hdu1997", format!("1 {n} {}", peg_lines(&to_b[m].1))),
                Ok(format!("{occurs}\n"))
            );
            let [a, b, c] = if n % 2 == 1 { &to_b[m].1 } else { pegs }
                .each_ref()
                .map(Vec::len);
            assert_eq!(
                answer("uva254", format!("{n} {m}")),
                Ok(format!("{a} {b} {c}\n"))
            );
            if m > 0 {
                assert_eq!(
                    answer("hdu2175", format!("{n} {m}")),
                    Ok(format!("{disk}\n"))
                );
                assert_eq!(
                    answer("hdu2511", format!("1 {n} {m}")),
                    Ok(format!("{disk} {from} {to}\n"))
                );
                listing += &format!("{from} {to}\n");
            }
        }
        assert_eq!(answer("cses2165", n.to_string()), Ok(listing));
    }
}

#[test]
fn stones_formats_match_simulation() {
    for n in [4, 7, 60] {
        let mut row: Vec<u8> = ["o".repeat(n), "*".repeat(n), "--".into()].concat().into();
        let mut rows = vec![String::from_utf8(row.clone()).unwrap()];
        for cell in (5..=n)
            .rev()
            .flat_map(|size| [size, 2 * size - 1])
            .chain([4, 8, 2, 7, 1])
        {
            let gap = row.iter().position(|&byte| byte == b'-').unwrap();
            (0..2).for_each(|offset| row.swap(cell - 1 + offset, gap + offset));
            rows.push(String::from_utf8(row.clone()).unwrap());
        }
        let listed = |prefix: fn(usize) -> String| {
            rows.iter()
                .enumerate()
                .map(|(step, row)| prefix(step) + row + "\n")
                .collect()
        };
        assert_eq!(
            answer("stones", n.to_string()),
            Ok(listed(|step| format!("step {step}:")))
        );
        assert_eq!(
            answer("ybt1327", n.to_string()),
            Ok(listed(|step| format!("step{step:>2}:")))
        );
        assert_eq!(
            answer("luogu-p1259", n.to_string()),
            Ok(listed(|_| String::new()))
        );
    }
}

#[test]
fn published_cases_match_byte_for_byte() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/judges");
    if !root.is_dir() {
        return eprintln!("no published cases beside the checkout");
    }
    let mut pairs = 0;
    for format in &FORMATS {
        let files = std::fs::read_dir(root.join(format.name))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "in")) {
            let [input, output] = ["in", "out"]
                .map(|ending| std::fs::read_to_string(path.with_extension(ending)).unwrap());
            assert_eq!(
                answer(format.name, &input).as_ref(),
                Ok(&output),
                "{path:?}"
            );
            assert_eq!(mistake(format.name, &input, &output), None, "{path:?}");
            pairs += 1;
        }
    }
    assert!(pairs > 0);
}

#[test]
fn generated_inputs_are_valid_and_cover_the_edges() {
    for format in &FORMATS {
        assert_eq!(
            mistake(
                format.name,
                &format.sample(),
                answer(format.name, format.sample()).unwrap()
            ),
            None
        );
    }
    let sample = |name| Format::named(name).unwrap().sample();
    for case in [
        "3 0",
        "3 1",
        "3 4",
        "3 5",
        "63 4611686018427387904",
        "63 9223372036854775807",
    ] {
        assert!(sample("hdu2184").lines().any(|line| line == case), "{case}");
    }
    let verdicts = answer("hdu1997", sample("hdu1997")).unwrap();
    assert!(verdicts.contains("true") && verdicts.contains("false"));
    assert_eq!(
        answer("luogu-p1242", sample("luogu-p1242"))
            .unwrap()
            .matches("move 6 ")
            .count(),
        2
    );
}

#[test]
fn a_million_cases_and_the_largest_tower_work() {
    assert_eq!(
        answer("hdu2175", "63 4096\n".repeat(1_000_000)),
        Ok("13\n".repeat(1_000_000))
    );
    let half = anystep_solver::Step::power_of_two(9999);
    assert_eq!(
        answer("hdu2511", format!("1 10000 {half}")).unwrap(),
        "10000 1 3\n"
    );
}
