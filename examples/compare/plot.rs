//! Time against the number of cities, on logarithmic axes.

use std::path::Path;

use plotters::prelude::*;

use crate::methods::Curve;

const COLOURS: [RGBColor; 4] = [
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
];

pub fn draw(path: &Path, curves: &[Curve]) -> anyhow::Result<()> {
    let page = SVGBackend::new(path, (760, 440)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&page)
        .margin(16)
        .margin_right(40)
        .x_label_area_size(48)
        .y_label_area_size(72)
        .build_cartesian_2d((10.0..1e6).log_scale(), (1e-4..1e4).log_scale())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_desc("cities, uniform taxes")
        .y_desc("milliseconds")
        .x_label_formatter(&|cities: &f64| format!("{cities:.0}"))
        .y_label_formatter(&|time: &f64| format!("{}", *time as f32))
        .label_style(("sans-serif", 16))
        .draw()?;
    for ((name, points), colour) in curves.iter().zip(COLOURS) {
        let line =
            LineSeries::new(points.iter().copied(), colour.filled().stroke_width(2)).point_size(3);
        chart
            .draw_series(line)?
            .label(*name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(3)));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::LowerRight)
        .background_style(WHITE)
        .label_font(("sans-serif", 18))
        .draw()?;
    Ok(page.present()?)
}
