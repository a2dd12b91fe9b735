//! A solver's methods through JSON, which is all that a binding to another language needs.

use super::{Error, Options, Position, Solver};
use serde::Serialize;
use serde_json::{Map, Value};

impl Solver {
    /// Calls a method by its name. `arguments` is `[INPUT, OPTIONS]`, and the result is
    /// `{"Ok": ANSWER}` or `{"Err": ERROR}`, with counts as strings.
    ///
    /// A position is a transcript, or a list of `[guess, hits, blows]` or `[guess, reply]`. The input
    /// of `score` is `[secret, guess]`, and that of `review_many` a list of positions.
    ///
    /// ```
    /// let answer = code_breaker::Solver::new().call("count", r#"[[["123", 0, 1]], {"repeats": false}]"#);
    /// assert_eq!(answer, r#"{"Ok":"252"}"#);
    /// ```
    pub fn call(&self, method: &str, arguments: &str) -> String {
        self.dispatch(method, arguments).unwrap_or_else(|error| json(Err::<(), _>(error)))
    }

    fn dispatch(&self, method: &str, arguments: &str) -> Result<String, Error> {
        let unread = |error| Error::input(format!("cannot read the arguments: {error}"));
        let (input, named): (Value, Map<String, Value>) =
            serde_json::from_str(arguments).map_err(unread)?;
        let options = &mut Options::default();
        for (name, value) in named.iter().filter(|(_, value)| !value.is_null()) {
            options.set(name, &text(value))?;
        }
        Ok(match (method, input) {
            ("score", input) => json(self.score(code(&input[0])?, code(&input[1])?, options)),
            ("count", input) => {
                json(self.count(Position::from_json(input)?, options).map(|it| it.to_string()))
            }
            ("hint", input) => json(self.hint(Position::from_json(input)?, options)),
            ("review", input) => json(self.review(Position::from_json(input)?, options)),
            ("review_many", Value::Array(games)) => {
                options.rules()?;
                let games: Vec<_> = games.into_iter().map(Position::from_json).collect();
                let mut reviews = self
                    .review_many(games.iter().flatten().cloned().collect(), options)
                    .into_iter();
                let each = games
                    .into_iter()
                    .filter_map(|game| game.map_or_else(|it| Some(Err(it)), |_| reviews.next()));
                json(Ok(each.collect::<Vec<_>>()))
            }
            ("explain", input) => json(self.explain(Position::from_json(input)?, options)),
            ("puzzle", _) => json(self.puzzle(options)),
            ("solve", input) => json(self.solve(Position::from_json(input)?, options)),
            ("verify", Value::String(tree)) => json(self.verify(&tree, options)),
            ("verify", tree) => json(self.verify(&tree.to_string(), options)),
            ("review_many", _) => {
                return Err(Error::input("the games must be a list of positions"));
            }
            _ => return Err(Error::input(format!("there is no method {method:?}"))),
        })
    }
}

impl Position {
    #[doc(hidden)]
    pub fn from_json(value: Value) -> Result<Self, Error> {
        let count = |count: &Value| if count.is_null() { "?".to_owned() } else { text(count) };
        let row = |(row, number): (&Value, usize)| match row.as_array().map(Vec::as_slice) {
            Some([guess, Value::Null]) => Ok((code(guess)?.to_owned(), "?H?B".to_owned())),
            Some([guess, reply]) => Ok((code(guess)?.to_owned(), text(reply))),
            Some([guess, hits, blows]) => {
                Ok((code(guess)?.to_owned(), format!("{}H{}B", count(hits), count(blows))))
            }
            _ => Err(Error::input(format!(
                "row {number} must be (guess, hits, blows) or (guess, reply)"
            ))),
        };
        match value {
            Value::String(text) => Ok(Self::Text(text)),
            Value::Array(rows) => {
                rows.iter().zip(1..).map(row).collect::<Result<_, _>>().map(Self::Rows)
            }
            _ => Err(Error::input("a position must be a transcript or a list of rows")),
        }
    }
}

fn code(value: &Value) -> Result<&str, Error> {
    let refusal =
        || Error::input(format!("a code must be a string, which keeps a leading 0, not {value}"));
    value.as_str().ok_or_else(refusal)
}

/// A value as a flag would have it.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(is_on) => if *is_on { "yes" } else { "no" }.to_owned(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(","),
        // A column with a gap makes pandas hold 1 as 1.0.
        _ => value.to_string().trim_end_matches(".0").to_owned(),
    }
}

fn json(result: Result<impl Serialize, Error>) -> String {
    serde_json::to_string(&result).expect("an answer has only text, numbers and lists")
}
