//! Joins and shrinks JavaScript, line by line. Trunk's minifier cannot parse wasm-bindgen's output,
//! and those that can take minutes to compile.

/// Makes one script of modules that import only from each other and from `build.js`, which
/// `constants` stand for. Their top-level names must differ.
pub fn bundle(constants: &[(&str, String)], modules: &[&str]) -> String {
    let constants = constants.iter().map(|(name, value)| format!("const {name}={value};"));
    let lines = modules.iter().flat_map(|module| module.lines());
    let code = lines
        .filter(|line| !line.starts_with("import {"))
        .map(|line| line.strip_prefix("export ").unwrap_or(line).to_owned());
    strip(&constants.chain(code).collect::<Vec<_>>().join("\n"))
}

/// Drops indentation, empty lines, and comments that start a line.
pub fn strip(script: &str) -> String {
    let mut stripped = String::new();
    let mut rest = script.trim_start();
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after).trim_start();
            continue;
        }
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if !line.starts_with("//") {
            if line.matches('`').count() % 2 == 1 {
                // A template may span lines from here, and its white space is text.
                return stripped + &rest.replace("\r\n", "\n");
            }
            stripped.extend([line.trim_end(), "\n"]);
        }
        rest = after.trim_start();
    }
    stripped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_code_stays() {
        let script = "// a `\r\n/**\n * b\n */\nif (c) {\r\n\n  /** @type {D} */ (e)('//');\n}";
        assert_eq!(strip(script), "if (c) {\n(e)('//');\n}\n");
    }

    #[test]
    fn a_template_of_several_lines_is_left_alone() {
        assert_eq!(strip("  a;\n  b = `\n  // c\n`;"), "a;\nb = `\n  // c\n`;");
    }

    #[test]
    fn modules_become_one_script() {
        let modules = ["export const b = A;", "import { b } from \"./b.js\";\nimport(b);"];
        let script = bundle(&[("A", "1".into())], &modules);
        assert_eq!(script, "const A=1;\nconst b = A;\nimport(b);\n");
    }
}
