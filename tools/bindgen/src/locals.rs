//! Numbers a function's locals so that like code in two functions has like bytes.

use wasmparser::{FunctionBody, Operator, Result, ValType};

/// The number of the first local, whatever the number of parameters. Unused locals fill the gap.
const BASE: u32 = 8;

/// The types of the locals in their new order, and the new number of each parameter and local.
///
/// The first to be used leads, since it is mostly the stack frame. The rest go by type, and then the
/// most used first.
pub fn renumber(body: &FunctionBody, parameters: u32) -> Result<(Vec<ValType>, Vec<u32>)> {
    let mut types = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, ty) = group?;
        types.extend((0..count).map(|_| ty));
    }
    let (mut uses, mut leader) = (vec![0; types.len()], None);
    for operator in body.get_operators_reader()? {
        if let Operator::LocalGet { local_index }
        | Operator::LocalSet { local_index }
        | Operator::LocalTee { local_index } = operator?
            && let Some(local) = local_index.checked_sub(parameters)
        {
            uses[local as usize] += 1;
            leader.get_or_insert(local as usize);
        }
    }
    let mut order: Vec<_> = (0..types.len()).collect();
    order.sort_by_key(|&local| (types[local], Some(local) != leader, -uses[local]));

    let base = if types.is_empty() { parameters } else { parameters.max(BASE) };
    let mut numbers: Vec<u32> = (0..).take(parameters as usize + types.len()).collect();
    for (number, local) in (base..).zip(&order) {
        numbers[parameters as usize + local] = number;
    }
    let gap = (parameters..base).map(|_| ValType::I32);
    Ok((gap.chain(order.iter().map(|&local| types[local])).collect(), numbers))
}
