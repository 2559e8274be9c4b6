//! Landlock guards the files. It knows only some network protocols, and only on recent kernels, so
//! a seccomp filter refuses every new socket.

use landlock::{
    ABI, AccessFs, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope,
};
use std::error::Error;
use std::path::Path;

/// The first version that also guards against emptying a file. An older kernel enforces what it can.
const WRITES: ABI = ABI::V3;

/// Whether all of it is enforced.
pub(super) fn forbid_writes_outside(folder: &Path) -> bool {
    let restrict = || -> Result<_, Box<dyn Error>> {
        let writes = AccessFs::from_write(WRITES);
        let null =
            PathBeneath::new(PathFd::new("/dev/null")?, writes & AccessFs::from_file(WRITES));
        let rules = Ruleset::default().handle_access(writes)?.create()?;
        let rules =
            rules.add_rule(PathBeneath::new(PathFd::new(folder)?, writes))?.add_rule(null)?;
        Ok(rules.restrict_self()?.ruleset)
    };
    // Where the kernel can, a solution is also kept from signalling the user's other processes.
    let _ =
        Ruleset::default().scope(Scope::Signal).and_then(|rules| rules.create()?.restrict_self());
    restrict().is_ok_and(|status| status == RulesetStatus::FullyEnforced)
}

/// Whether it is enforced. Local sockets are refused too, since a service behind one would act with
/// the user's rights.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) fn forbid_sockets() -> bool {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    /// On x86-64, each call has a second number with this bit set, for the x32 ABI.
    const X32: i64 = 0x4000_0000;

    let restrict = || -> Result<(), Box<dyn Error>> {
        // io_uring can open a socket without calling `socket`.
        let calls = [libc::SYS_socket, libc::SYS_io_uring_setup];
        let rules =
            calls.into_iter().flat_map(|call| [call, call | X32]).map(|call| (call, Vec::new()));
        let (refuse, machine) = (SeccompAction::Errno(libc::EACCES as u32), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(rules.collect(), SeccompAction::Allow, refuse, machine.try_into()?)?;
        Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
    };
    restrict().is_ok()
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub(super) fn forbid_sockets() -> bool {
    false
}
