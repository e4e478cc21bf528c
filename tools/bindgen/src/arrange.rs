//! Writes a module again so that it compresses better, and does the same. Deflate finds repeats only
//! within 32 KB and byte for byte, so similar functions go side by side, with like numbers for their locals.

use crate::{locals, order};
use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, Function, FunctionSection, Instruction, MemArg, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Operator, Parser, Payload,
};

/// An index below this takes one byte.
const SHORT_INDICES: usize = 128;

#[derive(Default)]
struct Arranger<'a> {
    imported: usize,
    /// By type.
    parameters: Vec<u32>,
    /// These two are by the function's old place among those that are not imported.
    types: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    /// The old places, in the new order.
    order: Vec<usize>,
    /// The new index of each function. Until they are known, indices stay as they are.
    indices: Vec<u32>,
}

pub fn arrange(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut arranger = Arranger::parse(wasm)?;
    let places = 0..arranger.bodies.len();
    let bodies = places.map(|place| Ok(arranger.function(place)?.into_raw_body()));
    let bodies: Vec<_> = bodies.collect::<Result<_>>()?;
    arranger.order = order::by_likeness(&bodies, &arranger.most_called()?);
    arranger.indices = (0..).take(arranger.imported + bodies.len()).collect();
    for (index, place) in (arranger.imported as u32..).zip(&arranger.order) {
        arranger.indices[arranger.imported + place] = index;
    }
    let mut module = Module::new();
    arranger.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl<'a> Arranger<'a> {
    fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut arranger = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    for ty in types.into_iter_err_on_gc_types() {
                        arranger.parameters.push(ty?.params().len() as u32);
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        arranger.imported +=
                            usize::from(matches!(import?.ty, wasmparser::TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(types) => {
                    arranger.types = types.into_iter().collect::<Result<_, _>>()?
                }
                Payload::CodeSectionEntry(body) => arranger.bodies.push(body),
                _ => {}
            }
        }
        Ok(arranger)
    }

    /// The places of the functions that gain most from a short index.
    fn most_called(&self) -> Result<Vec<usize>> {
        let mut calls = vec![0; self.imported + self.bodies.len()];
        for body in &self.bodies {
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    calls[function_index as usize] += 1;
                }
            }
        }
        let mut places: Vec<_> = (0..self.bodies.len()).collect();
        places.sort_by_key(|place| -calls[self.imported + place]);
        places.truncate(SHORT_INDICES.saturating_sub(self.imported));
        Ok(places)
    }

    fn function(&mut self, place: usize) -> Result<Function, Error> {
        let body = self.bodies[place].clone();
        let (declared, numbers) =
            locals::renumber(&body, self.parameters[self.types[place] as usize])?;
        let mut function = Function::new_with_locals_types(self.val_types(declared)?);
        for operator in body.get_operators_reader()? {
            let mut instruction = self.instruction(operator?)?;
            if let Instruction::LocalGet(local)
            | Instruction::LocalSet(local)
            | Instruction::LocalTee(local) = &mut instruction
            {
                *local = numbers[*local as usize];
            }
            function.instruction(&instruction);
        }
        Ok(function)
    }
}

impl Reencode for Arranger<'_> {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices.get(old as usize).copied().unwrap_or(old))
    }

    /// An alignment is only a hint, and the module has no atomics.
    fn mem_arg(&mut self, access: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { offset: access.offset, align: 0, memory_index: access.memory })
    }

    fn parse_function_section(
        &mut self,
        types: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Result<(), Error> {
        self.order.iter().for_each(|&place| _ = types.function(self.types[place]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        _: CodeSectionReader,
    ) -> Result<(), Error> {
        self.order
            .clone()
            .into_iter()
            .try_for_each(|place| self.function(place).map(|function| _ = code.function(&function)))
    }
}
