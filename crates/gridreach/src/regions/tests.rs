use super::*;
use crate::support::random::Random;
use crate::testing::{controls, for_seeds};
use crate::{Error, Samples};

/// Paints the rectangles on squared paper and fills each free region.
fn painted(rectangles: &[[i64; 4]], width: i64, height: i64) -> Vec<(i64, [i64; 4])> {
    let mut taken = vec![vec![false; height as usize]; width as usize];
    for &[x1, y1, x2, y2] in rectangles {
        for x in x1.min(x2).max(0)..x1.max(x2).min(width) {
            for y in y1.min(y2).max(0)..y1.max(y2).min(height) {
                taken[x as usize][y as usize] = true;
            }
        }
    }
    let mut found = Vec::new();
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let (mut area, mut b, mut stack) = (0, [x, y, x, y], vec![(x, y)]);
        while let Some((x, y)) = stack.pop() {
            let inside = (0..width).contains(&x) && (0..height).contains(&y);
            if inside && !std::mem::replace(&mut taken[x as usize][y as usize], true) {
                area += 1;
                b = [b[0].min(x), b[1].min(y), b[2].max(x + 1), b[3].max(y + 1)];
                stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        found.extend((area > 0).then_some((area, b)));
    }
    found.sort();
    found
}

/// Small, large and thin rectangles, some empty, turned round or off the sheet.
fn scatter(random: &mut Random, width: usize, height: usize) -> Vec<[i64; 4]> {
    let count = random.below(2 + (width * height).min(4 * (width + height)) / 2);
    let mut sides = |len: usize| {
        let reach = [2, 3, 20, len / 8 + 1, len + 1][[0, 0, 0, 1, 1, 2, 3, 4][random.below(8)]];
        let start = random.below(len + 3) as i64 - 1;
        (start, start + random.below(2 * reach) as i64 / 2 * [1, -1][random.below(2)])
    };
    (0..count)
        .map(|_| (sides(width), sides(height)))
        .map(|((x1, x2), (y1, y2))| [x1, y1, x2, y2])
        .collect()
}

fn list(rectangles: impl IntoIterator<Item = Rectangle>) -> Rectangles {
    let mut list = Rectangles::new();
    rectangles.into_iter().for_each(|rectangle| list.push(rectangle).unwrap());
    list
}

fn exact(text: &str) -> Rectangle {
    let numbers: Vec<Decimal> = text.split(',').map(|number| number.parse().unwrap()).collect();
    <[Decimal; 4]>::try_from(numbers).unwrap().into()
}

fn areas(rectangles: &Rectangles, options: &RegionsOptions) -> Vec<String> {
    regions(rectangles, options, &Control::new())
        .unwrap()
        .areas()
        .map(|area| area.to_string())
        .collect()
}

#[test]
fn the_sweep_agrees_with_painting() {
    let controls = controls();
    for_seeds(600, |random| {
        let (width, height) = match random.below(30) {
            0 => (random.between(1, 12), random.between(4000, 9000)),
            1..6 => (random.between(1, 60), random.between(200, 600)),
            _ => (random.between(1, 40), random.between(1, 40)),
        };
        let rectangles = scatter(random, width, height);
        let expected = painted(&rectangles, width as i64, height as i64);
        // The large unit takes the wide keys and the wide areas.
        let (unit, places) = [(1, 0), (7, 2), (49_999_999_999_999, 9)][random.below(3)];
        let scaled =
            |units: [i64; 4]| Rectangle::from_units(units.map(|units| (units - 5) * unit), places);
        let area =
            |cells: i64| Decimal::new(i128::from(cells) * i128::from(unit).pow(2), 2 * places);
        let rectangles = list(rectangles.into_iter().map(scaled));
        let options = RegionsOptions::new().with_sheet(scaled([0, 0, width as i64, height as i64]));
        for boxes in [false, true] {
            let control = &controls[random.below(controls.len())];
            let free = regions(&rectangles, &options.clone().with_boxes(boxes), control).unwrap();
            assert!(free.areas().eq(expected.iter().map(|region| area(region.0))));
            assert_eq!(free.free_area(), area(expected.iter().map(|region| region.0).sum()));
            let same =
                free.boxes().map(|found| found.eq(expected.iter().map(|region| scaled(region.1))));
            assert_eq!(same, boxes.then_some(true));
        }
    });
}

#[test]
fn outlines_painted_in_turn_show_the_free_regions() {
    for_seeds(200, |random| {
        let (width, height) = (random.between(1, 16), random.between(1, 16));
        let rectangles = scatter(random, width, height);
        let sheet = [0, 0, width as i64, height as i64];
        let options = RegionsOptions::new().with_sheet(sheet.into()).with_outlines(true);
        let all = list(rectangles.iter().map(|&corners| corners.into()));
        let free = regions(&all, &options, &Control::new()).unwrap();
        let mut cells = vec![0; free.outlines().len()];
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let [x, y] = [x, y].map(|at| (at as f64 + 0.5) / width.max(height) as f64);
            let encloses = |Outline { steps, .. }: &Outline| {
                let before = steps.iter().cycle().skip(steps.len() - 1);
                let edges = steps.iter().zip(before);
                edges.filter(|(to, from)| to[0] < x && (to[1] < y) != (from[1] < y)).count() % 2
                    == 1
            };
            if let Some(last) = free.outlines().iter().rposition(encloses) {
                cells[last] += i64::from(free.outlines()[last].area > 0);
            }
        }
        cells.retain(|&count| count > 0);
        cells.sort_unstable();
        assert!(free.areas().eq(cells.into_iter().map(Decimal::from)));
    });
}

#[test]
fn regions_that_meet_at_a_corner_are_separate() {
    for pair in [["0,0,2,3", "2,3,6,5"], ["0,2,2,5", "2,0,6,2"]] {
        assert_eq!(areas(&list(pair.map(exact)), &RegionsOptions::new()), ["4", "12"]);
    }
}

#[test]
fn the_largest_sheet_and_the_finest_rectangle_stay_exact() {
    let options = RegionsOptions::new().with_sheet(exact("-1e9,-1e9,1e9,1e9"));
    let speck = list([exact("0,0,1e-9,1e-9")]);
    assert_eq!(areas(&speck, &options), ["3999999999999999999.999999999999999999"]);
}

#[test]
fn a_sheet_may_be_finer_than_the_rectangles() {
    let options = RegionsOptions::new().with_sheet(exact("2.5,1,-0.25,0"));
    assert_eq!(areas(&list([exact("0,0,2,9")]), &options), ["0.25", "0.5"]);
}

#[test]
fn nothing_is_free_without_a_sheet_or_on_an_empty_one() {
    assert!(areas(&Rectangles::new(), &RegionsOptions::new()).is_empty());
    assert!(areas(&list([exact("1,1,1,5")]), &RegionsOptions::new()).is_empty());
}

#[test]
fn floats_of_either_width_mean_what_they_print() {
    let expected = [exact("0,0,1,2"), exact("0.1,0.2,0.3,7")];
    let narrow = Samples::from(vec![0f32, 0.0, 1.0, 2.0, 0.3, 0.2, 0.1, 7.0]);
    let wide = Samples::from(vec![0f64, 0.0, 1.0, 2.0, 0.1 + 0.2, 0.2, 0.1, 7.0]);
    for samples in [narrow, wide] {
        assert!(Rectangles::from_samples(&samples).unwrap().iter().eq(expected));
    }
}

#[test]
fn coordinates_beyond_the_limits_are_refused() {
    for text in ["0,0,1000000001,1", "0,0,1,1e-10", "-1000000000.5,0,1,1"] {
        assert!(matches!(Rectangles::new().push(exact(text)), Err(Error::Invalid(_))), "{text}");
    }
    for samples in
        [vec![0, 0, 1, i64::MIN].into(), vec![0.0, 0.0, 1.0, f64::NAN].into(), vec![1u8].into()]
    {
        assert!(matches!(Rectangles::from_samples(&samples), Err(Error::Invalid(_))));
    }
}
