use std::sync::LazyLock;

use serde::Deserialize;

use crate::puzzle::{ParseError, Puzzle};

/// A few tasks on one idea.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The name that saved progress knows it by.
    pub id: String,
    pub title: String,
    pub about: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(deserialize_with = "start_and_goal")]
    pub puzzle: Puzzle,
    pub demand: Demand,
    pub aid: Option<Aid>,
    pub text: String,
    /// Said when the task is done.
    pub moral: String,
}

/// What it takes to pass a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    /// Reach the goal by any route.
    Finish,
    /// Reach the goal without waste.
    Shortest,
    /// Make one move that lies on a shortest path.
    BestMove,
}

/// A line that follows the player's moves and shows the lesson's idea at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    Goal,
    Circle,
    Counter,
}

/// The course, in order.
pub fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct Course {
        lesson: Vec<Lesson>,
    }
    static COURSE: LazyLock<Course> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/lessons.toml")).expect("tests read every lesson")
    });
    &COURSE.lesson
}

fn start_and_goal<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Puzzle, D::Error> {
    let [start, goal] = <[String; 2]>::deserialize(input)?;
    let read = || Puzzle::new(start.parse()?, goal.parse()?).ok_or(ParseError::DiskCount);
    read().map_err(serde::de::Error::custom)
}
