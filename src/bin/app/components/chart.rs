//! A bar chart. Its series differ in pattern and place as well as in colour, and whoever draws one
//! gives the same figures as text.

use super::controls::line;
use super::element::{div, el};
use yew::prelude::*;

pub struct Chart {
    pub title: &'static str,
    /// What a screen reader says in its place.
    pub description: &'static str,
    pub series: Vec<&'static str>,
    /// The labels at the top, the middle and the bottom.
    pub ticks: [String; 3],
    /// The value of a bar that reaches the top.
    pub top: f64,
    /// Whether bars start from the middle, and so can be negative.
    pub signed: bool,
    pub columns: Vec<Column>,
    /// What the columns' numbers are.
    pub axis: &'static str,
}

pub struct Column {
    pub number: usize,
    /// One for each series.
    pub bars: Vec<f64>,
}

pub fn tallest(columns: &[Column]) -> f64 {
    columns.iter().flat_map(|column| &column.bars).fold(0.0, |most, bar| bar.abs().max(most))
}

pub fn view(chart: &Chart) -> Html {
    let reach = if chart.signed { 50.0 } else { 100.0 };
    // An svg takes its height from an attribute, where anything else would need an inline style.
    let bar = |&value: &f64| {
        let tenths = (value.abs() / chart.top * reach * 10.0).round() as usize;
        let class = match value {
            ..-1e-9 => "down",
            1e-9.. => "up",
            _ => "flat",
        };
        el("svg", class).attr("height", format!("{}.{}%", tenths / 10, tenths % 10))
    };
    let column = |Column { number, bars }: &Column| {
        div("").attr("data-text", *number).children(bars.iter().map(bar))
    };
    let caption = el("figcaption", "")
        .child(el("h3", "").child(chart.title))
        .child(div("series").children(chart.series.iter().map(|name| line("", *name))));
    let plot = div("plot")
        .role("img")
        .label(chart.description)
        .attr("tabindex", "0")
        .child(div("ticks").children(chart.ticks.iter().map(|tick| line("", tick.clone()))))
        .child(div("bars").children(chart.columns.iter().map(column)));
    el("figure", "chart")
        .class_if(chart.signed, "signed")
        .child(caption)
        .child(plot)
        .child(line("axis", chart.axis))
        .html()
}
