//! Which function pointers and which statics one export alone can reach. A pointer is a plain number in
//! the code and the data, so this follows the relocations, as the linker does to drop what nothing uses.

use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::ops::Range;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, KnownCustom, Linking, Operator,
};
use wasmparser::{Parser, Payload, RelocationType, SymbolInfo, TypeRef};

/// What one export uses, and no other.
pub struct Own {
    /// Slots of the table of functions.
    pub slots: BTreeSet<i32>,
    /// Bytes of the memory.
    pub addresses: BTreeSet<i32>,
}

/// A function or a static, as the bytes that it takes in the file. An import takes none.
type Item = Range<usize>;

#[derive(Default)]
struct Linked<'a> {
    functions: Vec<Item>,
    symbols: Vec<Item>,
    /// A place in the file, and the symbol that it refers to.
    references: BTreeSet<(usize, usize)>,
    exports: Vec<(&'a str, usize)>,
    /// A slot of the table, and its function.
    slots: Vec<(i32, usize)>,
    /// The address of a data segment, and its bytes.
    segments: Vec<(i32, Item)>,
}

pub fn own_of(export: &str, wasm: &[u8]) -> Result<Own> {
    let linked = Linked::parse(wasm)?;
    ensure!(!linked.references.is_empty(), "the module was linked without --emit-relocs");
    // Until wasm-bindgen has run, a hash follows the name. Strings may overlap, so this goes by bytes.
    let mut is_own = vec![false; wasm.len()];
    for own in [true, false] {
        for (start, end) in linked.reached(|name| name.starts_with(export) == own) {
            is_own[start..end].fill(own);
        }
    }
    let slots =
        linked.slots.iter().map(|&(slot, function)| (slot, linked.functions[function].start));
    let bytes = linked.segments.iter().flat_map(|(address, bytes)| (*address..).zip(bytes.clone()));
    let if_own = |(place, byte): (i32, usize)| is_own[byte].then_some(place);
    Ok(Own {
        slots: slots.filter_map(if_own).collect(),
        addresses: bytes.filter_map(if_own).collect(),
    })
}

fn constant(expression: &ConstExpr) -> Result<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        _ => bail!("an offset is not a number"),
    }
}

impl<'a> Linked<'a> {
    fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut linked = Self::default();
        let mut sections = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if let TypeRef::Func(_) = import?.ty {
                            linked.functions.push(0..0);
                        }
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            linked.exports.push((export.name, export.index as usize));
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    elements.into_iter().try_for_each(|element| linked.add_slots(element?))?;
                }
                Payload::CodeSectionEntry(body) => linked.functions.push(body.range()),
                Payload::DataSection(all) => {
                    for data in all {
                        let data = data?;
                        let DataKind::Active { offset_expr, .. } = &data.kind else {
                            bail!("a data segment has no address");
                        };
                        let bytes = data.range.end - data.data.len()..data.range.end;
                        linked.segments.push((constant(offset_expr)?, bytes));
                    }
                }
                Payload::CustomSection(custom) => {
                    linked.add_notes(custom.as_known(), &sections)?;
                }
                _ => {}
            }
        }
        Ok(linked)
    }

    fn add_slots(&mut self, element: wasmparser::Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("the table is not a plain list of functions");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
            self.slots.push((slot, function? as usize));
        }
        Ok(())
    }

    /// Takes in the symbols or the relocations, given where each section starts.
    fn add_notes(&mut self, notes: KnownCustom, sections: &[usize]) -> Result<()> {
        match notes {
            KnownCustom::Linking(parts) => {
                for part in parts {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    for symbol in symbols {
                        self.symbols.push(match symbol? {
                            SymbolInfo::Func { index, .. } => {
                                self.functions[index as usize].clone()
                            }
                            SymbolInfo::Data { symbol: Some(data), .. } => {
                                let (_, segment) = &self.segments[data.index as usize];
                                let start = segment.start + data.offset as usize;
                                start..start + data.size as usize
                            }
                            _ => 0..0,
                        });
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = sections[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    if entry.ty != RelocationType::TypeIndexLeb {
                        self.references
                            .insert((start + entry.offset as usize, entry.index as usize));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The starts and ends of the items that some exports reach.
    fn reached(&self, is_root: impl Fn(&str) -> bool) -> BTreeSet<(usize, usize)> {
        let roots = self.exports.iter().filter(|export| is_root(export.0));
        let mut due: Vec<&Item> = roots.map(|export| &self.functions[export.1]).collect();
        let mut seen = BTreeSet::new();
        while let Some(item) = due.pop() {
            if seen.insert((item.start, item.end)) {
                let inside = self.references.range((item.start, 0)..(item.end, 0));
                due.extend(inside.map(|reference| &self.symbols[reference.1]));
            }
        }
        seen
    }
}
