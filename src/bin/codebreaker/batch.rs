//! `--batch`: a line of JSON for each game, answered on all cores and printed in order.

use crate::console::{StatusBar, notice};
use crate::failure::Failure;
use crate::input;
use code_breaker::answers::Diagnosis;
use code_breaker::notation::{MAX_BYTES, in_words};
use code_breaker::{Error, Options, Position, Solver};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::{Arc, mpsc};

/// The largest transcript, with every character escaped.
const LONGEST_LINE: u64 = 8 * MAX_BYTES as u64;
/// The games that may wait for a slow one before them: busy threads, against memory.
const AHEAD: usize = 1024;

type Method<A> = fn(&Solver, Position, &Options) -> Result<A, Error>;

#[derive(Deserialize)]
#[serde(expecting = r#"an object like {"id": 1, "transcript": "123 0H1B"}"#)]
struct Request {
    /// Kept as it was written, so that no long number is rounded.
    id: Option<Box<RawValue>>,
    transcript: Option<Value>,
}

#[derive(Serialize)]
struct Response<A> {
    id: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    answer: Option<A>,
    #[serde(flatten)]
    diagnosis: Option<Box<Diagnosis>>,
}

impl<A> Response<A> {
    fn error(id: Option<Box<RawValue>>, cause: String) -> Self {
        Self { id, error: Some(cause), answer: None, diagnosis: None }
    }
}

pub fn run<A: Serialize + Send + 'static>(
    file: Option<&Path>,
    options: Options,
    method: Method<A>,
) -> Result<(), Failure> {
    let file = file.filter(|&file| file != "-");
    let size = file.and_then(|file| file.metadata().ok()).map_or(0, |it| it.len());
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .utf8_passthru(true)
        .build(input::open(file)?);
    let mut lines = BufReader::new(decoded);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads()).build();
    let (pool, shared) = (pool.map_err(Failure::refused)?, Arc::new((Solver::new(), options)));

    // Reading has its own thread, so that a program which waits for each answer gets it.
    let (queue, answers) = mpsc::sync_channel(AHEAD);
    let reader = std::thread::spawn(move || -> io::Result<()> {
        for number in 1.. {
            let Some(line) = next_line(&mut lines)? else { break };
            let ((send, answer), shared) = (mpsc::sync_channel(1), shared.clone());
            if line.trim_ascii().is_empty() {
                continue;
            } else if queue.send((line.len(), answer)).is_err() {
                break;
            }
            pool.spawn_fifo(move || {
                _ = send.send(respond(&line, number, |game| method(&shared.0, game, &shared.1)));
            });
        }
        Ok(())
    });

    let (progress, mut bytes, mut games, mut errors) = (StatusBar::new("Reading"), 0, 0, 0);
    for (length, answer) in answers {
        let response: Response<A> = answer.recv().map_err(Failure::refused)?;
        progress.say(serde_json::to_string(&response).map_err(Failure::refused)?)?;
        (bytes, games) = (bytes + length, games + 1);
        errors += usize::from(response.error.is_some());
        progress.tell(in_words(games, "game"));
        progress.show(if size > 0 { bytes as f32 / size as f32 } else { 0.0 });
    }
    drop(progress);
    if errors > 0 {
        notice(format_args!(
            "note: {} among {}",
            in_words(errors, "error"),
            in_words(games, "line")
        ));
    }
    let read = reader.join().map_err(|_| Failure::refused("the input could not be read"))?;
    read.map_err(|error| input::failure(file, &error))
}

/// The next line, or the start of one that is too long.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn respond<A>(
    line: &[u8],
    number: usize,
    answer: impl Fn(Position) -> Result<A, Error>,
) -> Response<A> {
    let unread = |cause: &str| Response::error(None, format!("line {number} of the batch {cause}"));
    let Request { id, transcript } =
        match std::str::from_utf8(line).map(|it| serde_json::from_str(it.trim_end())) {
            _ if line.len() as u64 == LONGEST_LINE => return unread("is larger than 8 MB"),
            Err(_) => return unread("is not UTF-8; save the file as UTF-8"),
            Ok(Err(error)) => {
                return unread(&format!("cannot be read as JSON: {error}").replace("line 1 ", ""));
            }
            Ok(Ok(request)) => request,
        };
    let Some(transcript) = transcript else {
        return Response::error(id, format!("line {number} of the batch has no \"transcript\""));
    };
    match Position::from_json(transcript).and_then(answer) {
        Ok(answer) => Response { id, error: None, answer: Some(answer), diagnosis: None },
        Err(Error { message, diagnosis, .. }) => {
            Response { diagnosis, ..Response::error(id, message) }
        }
    }
}
