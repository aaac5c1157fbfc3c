//! Writes the TypeScript types of all that crosses between Rust and the page. scripts/types runs it.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::path::PathBuf;

use curio::engine::{self, control, cue, description, music, panel, ranking, results, session};
use curio::games::{group, picoteras, stickster, swamp};
use curio::rooms;
use ts_rs::{Config, TS, TypeVisitor};

const NOTICE: &str = "// Generated from Rust by scripts/types. Do not edit.\n";

/// Some types and all that they are made of, by name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, lists and the like need no declaration.
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        let id = TypeId::of::<T::WithoutGenerics>();
        if let Some((known, _)) = self.by_name.get(&name) {
            return assert_eq!(*known, id, "two types are called {name}");
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(name, (id, text));
        T::visit_dependencies(self);
    }
}

macro_rules! declarations {
    ($($root:ty),* $(,)?) => {{
        let mut found = Declarations { config: Config::new(), by_name: BTreeMap::new() };
        $(found.visit::<$root>();)*
        found
    }};
}

impl Declarations {
    /// Those that `shared` has too are imported from it.
    fn text(&self, shared: Option<&Self>) -> String {
        let is_shared =
            |id| shared.is_some_and(|shared| shared.by_name.values().any(|(other, _)| other == id));
        let (imported, own): (Vec<_>, Vec<_>) = self.by_name.iter().partition(|(_, (id, _))| is_shared(id));
        let names: Vec<&str> = imported.iter().map(|(name, _)| name.as_str()).collect();
        let import = (!names.is_empty())
            .then(|| format!("import type {{ {} }} from \"./core.js\";\n", names.join(", ")));
        let declarations = own.iter().map(|(_, (_, text))| text.clone());
        let text =
            [NOTICE.into()].into_iter().chain(import).chain(declarations).collect::<Vec<_>>().join("\n");
        text.replace(" \n", "\n")
    }
}

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).expect("name the folder to write into"));
    let core = declarations![
        control::Control,
        cue::Cue,
        description::Description,
        engine::Frame,
        engine::Refusal,
        music::Beat,
        music::Reverb,
        panel::Panel,
        ranking::StoredResult,
        ranking::FinalScore,
        ranking::Standing,
        results::GameResult,
        results::PastGame,
        results::Score<String>,
        results::StageReport,
        session::ReplayInfo,
        session::Setup,
        session::Summary,
        session::Transcribed,
        session::Verification,
    ];
    let rooms =
        declarations![rooms::News, rooms::PublicRoom, rooms::RoomDescription, rooms::protocol::ToServer];
    let group = declarations![
        group::Action,
        group::ParLine,
        group::Progress,
        group::Request,
        group::Review,
        group::Setting,
        group::sharing::Finding,
        group::sharing::Opened,
        group::sharing::SharedLevel,
        group::words::cheap::SearchNews,
        group::workshop::EditorDescription,
        group::workshop::EditorRequest,
        group::workshop::EditorStatus,
    ];
    let picoteras =
        declarations![picoteras::Action, picoteras::Answer, picoteras::Request, picoteras::rules::Options];
    let stickster =
        declarations![stickster::Action, stickster::NextStep, stickster::Request, stickster::modes::Options];
    let swamp = declarations![swamp::Half, swamp::Request, swamp::modes::Options];

    std::fs::write(folder.join("core.d.ts"), core.text(None))?;
    for (name, declarations) in [
        ("rooms", rooms),
        ("group", group),
        ("picoteras", picoteras),
        ("stickster", stickster),
        ("swamp", swamp),
    ] {
        std::fs::write(folder.join(format!("{name}.d.ts")), declarations.text(Some(&core)))?;
    }
    Ok(())
}
