//! Cuts a module in two, so that the code of one export can be loaded later. No function is in both.
//!
//! The later part imports the memory, the tables and all that it shares from the first, as the module
//! `first`. Instantiating it writes its statics and fills its slots of the table, through one of which
//! the export calls it.

use crate::reach::Own;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind,
};
use walrus::{ImportKind, ImportedFunction, Module, ModuleConfig, TableId, ir::Value, passes::gc};

const FIRST: &str = "first";

/// The first part and the later one.
pub fn split(wasm: &[u8], export: &str, own: &Own) -> Result<[Vec<u8>; 2]> {
    // An item has the same number in both.
    let (mut first, mut later) = (parse(wasm)?, parse(wasm)?);

    let (table, entry) = keep_slots(&mut first, |slot| !own.slots.contains(&slot))?;
    let function = first.exports.get_func(export)?;
    let ty = first.funcs.get(function).ty();
    first.replace_exported_func(function, |(body, arguments)| {
        arguments.iter().for_each(|&argument| _ = body.local_get(argument));
        body.i32_const(entry).call_indirect(ty, table);
    })?;
    // The glue gives the host's functions to the first part alone, which hands them on.
    let of_host = first.funcs.iter().filter(|one| matches!(one.kind, FunctionKind::Import(_)));
    let roots: Vec<_> = of_host.map(|one| first.exports.add("", one.id())).collect();
    gc::run(&mut first);
    roots.into_iter().for_each(|root| first.exports.delete(root));

    let (table, entry) = keep_slots(&mut later, |slot| own.slots.contains(&slot))?;
    let function = later.exports.get_func(export)?;
    fill(&mut later, table, &[(entry, function)]);
    let shared = first.funcs.iter().map(|function| function.id().index()).collect();
    import_shared(&mut later, &shared);
    move_statics(&mut first, &mut later, &own.addresses)?;
    gc::run(&mut later);

    for (number, import) in later.imports.iter_mut().enumerate() {
        import.name = number.to_string();
        let item =
            twin(&first, &import.kind).context("the first part lacks what the later needs")?;
        first.exports.add(&import.name, item);
    }
    Ok([first.emit_wasm(), later.emit_wasm()])
}

fn parse(wasm: &[u8]) -> Result<Module> {
    let mut module = ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse(wasm)?;
    let customs: Vec<_> = module.customs.iter().map(|(id, _)| id).collect();
    customs.into_iter().for_each(|id| _ = module.customs.delete(id));
    Ok(module)
}

/// Empties the other slots of the table of functions, and adds an empty one. Returns the table and that slot.
fn keep_slots(module: &mut Module, keeps: impl Fn(i32) -> bool) -> Result<(TableId, i32)> {
    let [element] = &module.elements.iter().collect::<Vec<_>>()[..] else {
        bail!("the table is not filled in one piece");
    };
    let (
        ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(start)) },
        ElementItems::Functions(functions),
    ) = (element.kind.clone(), element.items.clone())
    else {
        bail!("the table is not a plain list of functions");
    };
    let id = element.id();
    module.elements.delete(id);
    module.tables.get_mut(table).elem_segments.remove(&id);

    let slots: Vec<_> = (start..).zip(functions).filter(|slot| keeps(slot.0)).collect();
    fill(module, table, &slots);
    let grown = module.tables.get_mut(table);
    grown.initial += 1;
    grown.maximum = Some(grown.initial);
    Ok((table, i32::try_from(grown.initial)? - 1))
}

fn fill(module: &mut Module, table: TableId, slots: &[(i32, FunctionId)]) {
    for (offset, functions) in runs(slots) {
        let place = ElementKind::Active { table, offset };
        let element = module.elements.add(place, ElementItems::Functions(functions));
        module.tables.get_mut(table).elem_segments.insert(element);
    }
}

/// Leaves the state, the exports and the functions with these numbers to the first part.
fn import_shared(module: &mut Module, shared: &BTreeSet<usize>) {
    let Module { imports, exports, funcs, globals, memories, tables, data, start, .. } = module;
    *start = None;
    (*imports, *exports, *data) = Default::default();

    for function in funcs.iter_mut().filter(|one| shared.contains(&one.id().index())) {
        let (import, ty) = (imports.add(FIRST, "", function.id()), function.ty());
        function.kind = FunctionKind::Import(ImportedFunction { import, ty });
    }
    for id in globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        globals.get_mut(id).kind = walrus::GlobalKind::Import(imports.add(FIRST, "", id));
    }
    for memory in memories.iter_mut() {
        memory.import = Some(imports.add(FIRST, "", memory.id()));
        memory.data_segments.clear();
    }
    for table in tables.iter_mut() {
        table.import = Some(imports.add(FIRST, "", table.id()));
    }
}

/// Leaves zeros in the first part, which cost next to nothing.
fn move_statics(first: &mut Module, later: &mut Module, addresses: &BTreeSet<i32>) -> Result<()> {
    let memory = later.get_memory_id()?;
    for id in first.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = first.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else {
            bail!("a data segment has no address");
        };
        let own = (start..).zip(&mut data.value).filter(|byte| addresses.contains(&byte.0));
        let moved: Vec<_> = own.map(|(address, byte)| (address, std::mem::take(byte))).collect();
        for (start, bytes) in runs(&moved) {
            later.data.add(DataKind::Active { memory, offset: start }, bytes);
        }
    }
    Ok(())
}

/// Each run of items at consecutive places, with its first place.
fn runs<T: Copy>(placed: &[(i32, T)]) -> impl Iterator<Item = (ConstExpr, Vec<T>)> {
    let runs = placed.chunk_by(|one, next| one.0 + 1 == next.0);
    runs.map(|run| (ConstExpr::Value(Value::I32(run[0].0)), run.iter().map(|one| one.1).collect()))
}

/// The item of the first part that the later part imports.
fn twin(first: &Module, import: &ImportKind) -> Option<ExportItem> {
    macro_rules! among {
        ($items:ident, $id:ident) => {
            first
                .$items
                .iter()
                .map(|one| one.id())
                .find(|one| one.index() == $id.index())
                .map(Into::into)
        };
    }
    match import {
        ImportKind::Function(id) => among!(funcs, id),
        ImportKind::Table(id) => among!(tables, id),
        ImportKind::Memory(id) => among!(memories, id),
        ImportKind::Global(id) => among!(globals, id),
        ImportKind::Tag(_) => None,
    }
}
