use super::Dialog;
use crate::choices::{Preset, ShareMethod};
use anystep_solver::{Field, Fields};

const MARKUP: &str = r#""><b>*a*](x) {{y}} $1 & \"#;

#[test]
fn a_link_to_another_host_has_its_options_where_no_redirect_drops_them() {
    let mut dialog = Dialog::open("n=3&step=5&panels=none");
    let options = "puzzle=hanoi&n=3&step=5&panels=none";
    assert_eq!(
        dialog.snippet(ShareMethod::Link),
        format!("https://blog.example/anystep/index.html?{options}")
    );
    dialog.draft.folder = "other.example/files".into();
    assert_eq!(
        dialog.snippet(ShareMethod::Link),
        format!("https://other.example/files/index.html#{options}")
    );
}

#[test]
fn the_element_is_two_lines_and_holds_its_picture() {
    let snippet = Dialog::open("n=3&step=5&panels=none&loop").snippet(ShareMethod::Element);
    let [script, element] = snippet.lines().collect::<Vec<_>>()[..] else {
        panic!("{snippet}");
    };
    assert_eq!(
        script,
        r#"<script src="https://blog.example/anystep/anystep.loader.js"></script>"#
    );
    assert!(element.starts_with(r#"<any-step puzzle="hanoi" n="3" step="5" loop><svg "#));
    assert!(element.ends_with("</svg></any-step>"));
}

#[test]
fn a_figure_is_described_with_the_authors_names() {
    let mut dialog = Dialog::open("n=3&step=5&labels=L,M,R&caption=none");
    let title = r#"title="Tower of Hanoi. Move 5 of 7: disk 1, M → L""#;
    assert!(dialog.snippet(ShareMethod::Iframe).contains(title));
    dialog.draft.wanted_preset = Preset::AllSteps;
    assert!(
        dialog
            .snippet(ShareMethod::Picture)
            .starts_with("[![Tower of Hanoi, steps 0 to 7](")
    );
}

#[test]
fn an_authors_text_stays_text() {
    let mut dialog = Dialog::open("n=3&panels=none");
    dialog.fill(Field::Caption, MARKUP);
    dialog.fill(Field::Labels, "<b>,*,\"");
    let in_html =
        "&quot;&gt;&lt;b&gt;&#42;a&#42;&#93;(x) &#123;&#123;y&#125;&#125; &#36;1 &amp; &#92;";

    let element = dialog.snippet(ShareMethod::Element);
    assert!(element.contains(&format!(
        r#"labels="&lt;b&gt;,&#42;,&quot;" caption="{in_html}">"#
    )));
    let iframe = dialog.snippet(ShareMethod::Iframe);
    assert!(iframe.contains(&format!(r#" title="{in_html}" "#)));
    for html in [element, iframe] {
        assert!(
            !html.contains("<b>") && !html.contains(['*', '{', '$', ']', '\\']),
            "{html}"
        );
    }

    let markdown = dialog.snippet(ShareMethod::Picture);
    let alt = r"&quot;&gt;&lt;b&gt;\*a\*\](x) \{\{y\}\} &#36;1 &amp; \\";
    assert!(markdown.starts_with(&format!("[![{alt}](")), "{markdown}");
    let (_, query) = markdown
        .strip_suffix(')')
        .unwrap()
        .rsplit_once('?')
        .unwrap();
    assert!(!query.contains([' ', '(', ')', '"', '<']));
    assert_eq!(Fields::from_query(query).get(Field::Caption), Some(MARKUP));
}

#[test]
fn the_markdown_names_the_file_and_leads_to_the_page() {
    let mut dialog = Dialog::open("n=3&panels=tree");
    let link = dialog.snippet(ShareMethod::Link);
    assert!(
        dialog
            .snippet(ShareMethod::Picture)
            .ends_with(&format!(".png)]({link})"))
    );
    assert!(
        dialog
            .snippet(ShareMethod::Animation)
            .ends_with(&format!(".gif)]({link})"))
    );
}
