use crate::folder::{Folder, FolderWarning};

fn address(typed: &str) -> Option<String> {
    Folder::read(typed).map(|folder| folder.address)
}

#[test]
fn a_site_is_understood_as_people_type_and_paste_it() {
    let spellings = [
        "https://myblog.com/anystep/",
        "myblog.com/anystep",
        "  MyBlog.com/anystep/ \n",
        "HTTPS://myblog.com/anystep",
        "https:/myblog.com/anystep",
        "https//myblog.com/anystep",
        "ｈｔｔｐｓ：／／myblog。com／anystep\u{3000}",
        "myblog。com、anystep",
        "myblog.com/anystep。",
        "“https://myblog.com/anystep”",
        "<https://myblog.com/anystep>",
        "https://myblog.com/anystep/anystep.js",
        "myblog.com/anystep/anystep.standalone.js?v=2",
        "https://myblog.com/anystep/index.html?n=3#top",
        r#"<script src="https://myblog.com/anystep/anystep.loader.js"></script> <any-step n="3">"#,
        "<SCRIPT type=module SRC = 'https://myblog.com/anystep/anystep.js'>",
        "<script defer src=https://myblog.com/anystep/anystep.js></script>",
        r#"<iframe src="https://myblog.com/anystep/embed.html?n=3&amp;step=1" title="x">"#,
    ];
    for typed in spellings {
        let expected = Folder {
            address: "https://myblog.com/anystep/".into(),
            warning: None,
        };
        assert_eq!(Folder::read(typed), Some(expected), "{typed}");
    }
}

#[test]
fn paths_stay_paths_and_cannot_break_out_of_a_snippet() {
    let cases = [
        ("/anystep", "/anystep/"),
        ("/", "/"),
        ("anystep", "anystep/"),
        ("../static/anystep/anystep.js", "../static/anystep/"),
        ("anystep.loader.js", "./"),
        (".", "./"),
        ("anystep-0.1/dist", "anystep-0.1/dist/"),
        ("http/anystep", "http/anystep/"),
        ("/npm/anystep.js/", "/npm/anystep.js/"),
        ("/塔", "/%E5%A1%94/"),
        ("/x\"><b>)", "/x%22%3E%3Cb%3E%29/"),
        ("myblog.com", "https://myblog.com/"),
        ("myblog.com:8443/a", "https://myblog.com:8443/a/"),
        ("//cdn.example/a", "//cdn.example/a/"),
        ("https://a.example/my blog", "https://a.example/my%20blog/"),
        (
            "https://a.example/my%20blog",
            "https://a.example/my%20blog/",
        ),
        ("localhost:8080", "http://localhost:8080/"),
        (r"C:\blog\anystep", "file:///C:/blog/anystep/"),
    ];
    for (typed, expected) in cases {
        assert_eq!(address(typed).as_deref(), Some(expected), "{typed}");
    }
}

#[test]
fn what_is_no_folder_is_refused() {
    let cases = [
        "JavaScript:alert(1)//",
        "java\tscript:alert(1)",
        "ｊａｖａｓｃｒｉｐｔ：alert(1)",
        "data:text/html,x",
        "ftp://a.example/",
        "htps://myblog.com/",
        "https://",
        "https://my blog.com/",
        "https://a.example\"onload=/",
        "https://me:secret@a.example/",
        "https://a.example:99999/",
        "http://300.1.1.1/",
        "<script>alert(1)</script>",
    ];
    for typed in cases {
        assert_eq!(address(typed), None, "{typed}");
    }
}

#[test]
fn an_address_that_readers_cannot_reach_has_a_warning() {
    let warning = |typed: &str| Folder::read(typed).unwrap().warning;
    let local = [
        "127.0.0.1",
        "127.8.9.1",
        "0.0.0.0",
        "localhost",
        "blog.localhost",
        "laptop.local",
        "laptop",
        "10.1.2.3",
        "172.16.0.1",
        "172.31.0.1",
        "192.168.1.5",
        "169.254.1.1",
        "100.64.0.1",
        "[::1]",
        "[fd00::1]",
        "[fe80::1]",
        "[::ffff:127.0.0.1]",
    ];
    for host in local {
        for typed in [format!("https://{host}/a"), format!("{host}:8080/a")] {
            assert_eq!(
                warning(&typed),
                Some(FolderWarning::Local(host.into())),
                "{typed}"
            );
        }
    }
    assert_eq!(
        warning("file:///home/me/"),
        Some(FolderWarning::Local("file://".into()))
    );
    for host in [
        "172.32.0.1",
        "localhost.example.com",
        "10.example.com",
        "[2001:db8::1]",
    ] {
        assert_eq!(warning(&format!("https://{host}/")), None, "{host}");
    }
    assert_eq!(
        warning("http://myblog.com/"),
        Some(FolderWarning::PlainHttp)
    );
}
