//! Starting, watching and ending somebody else's program, along with all that it starts.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The leaders of the groups that are running now.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// How long this process has been suspended in all. It is locked meanwhile.
static SUSPENDED: Mutex<Duration> = Mutex::new(Duration::ZERO);

pub(crate) fn time_suspended() -> Duration {
    *SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn leaders() -> MutexGuard<'static, Vec<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child in a process group of its own. Dropping it ends the whole group.
pub(crate) struct Group {
    pub(crate) leader: Child,
}

/// What a running program has taken so far. It is zero where the system does not tell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    /// The resident bytes of its largest process. Reserved but untouched memory is free.
    pub(crate) memory: u64,
    /// How long it was ready to run while others had the processor.
    pub(crate) kept_waiting: Duration,
}

impl Group {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        system::prepare(command);
        // Held across the spawn, or another thread could take the newborn for a stray.
        let mut leaders = leaders();
        let leader = command.spawn()?;
        leaders.push(leader.id());
        Ok(Self { leader })
    }

    pub(crate) fn usage(&self) -> Usage {
        accounts::usage(self.leader.id())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        system::kill_group(self.leader.id());
        // Both fail only when the leader is gone already.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        let mut leaders = leaders();
        leaders.retain(|&leader| leader != self.leader.id());
        accounts::end_strays(&leaders);
    }
}

#[cfg(unix)]
pub(super) use system::{suspend, take_over_suspending};

/// Raises `flag` on Ctrl-C or a request to end, and passes Ctrl-Z on. A child in its own group
/// would hear none of them.
pub(crate) fn flag_interrupts(flag: &Arc<AtomicBool>) -> io::Result<()> {
    system::flag_interrupts(flag)
}

/// Lets the signals that [`flag_interrupts`] catches end this process again.
pub(crate) fn end_on_interrupts() -> io::Result<()> {
    system::end_on_interrupts()
}

/// Makes `original` appear at `link` as well.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    system::link(original, link)
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::sync::Once;
    use std::sync::atomic::Ordering;
    use std::thread;
    use std::time::Instant;

    use rustix::process::{Pid, Resource, Rlimit, Signal};
    use rustix::process::{getrlimit, kill_process_group, setrlimit};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::{Arc, AtomicBool, Command, PoisonError, SUSPENDED, io, leaders};

    pub(super) use std::os::unix::fs::symlink as link;

    /// Judges give far more than the usual 8 MB, and solutions keep whole tables on the stack.
    const STACK: u64 = 128 << 20;

    pub(super) fn prepare(command: &mut Command) {
        // Children inherit these. Setting them between fork and exec would take unsafe code.
        static INHERITED: Once = Once::new();
        INHERITED.call_once(|| {
            set_limit(Resource::Stack, STACK);
            set_limit(Resource::Core, 0);
            super::accounts::adopt_orphans();
        });
        command.process_group(0);
    }

    fn set_limit(resource: Resource, wanted: u64) {
        let maximum = getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(wanted)));
        // A refusal leaves the user's own limit, under which their program runs every day.
        let _ = setrlimit(resource, Rlimit { current, maximum });
    }

    pub(super) fn pid(id: u32) -> Option<Pid> {
        Pid::from_raw(id.try_into().ok()?)
    }

    pub(super) fn kill_group(leader: u32) {
        signal_group(leader, Signal::KILL);
    }

    fn signal_group(leader: u32, signal: Signal) {
        if let Some(leader) = pid(leader) {
            let _ = kill_process_group(leader, signal);
        }
    }

    /// Stops this process and its programs until the shell continues it. Nobody would hold them
    /// to their caps meanwhile.
    pub(in crate::os) fn suspend() {
        let leaders = leaders();
        let mut suspended = SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now();
        leaders.iter().for_each(|&leader| signal_group(leader, Signal::STOP));
        let _ = emulate_default_handler(SIGTSTP);
        leaders.iter().for_each(|&leader| signal_group(leader, Signal::CONT));
        *suspended += start.elapsed();
    }

    static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

    /// From now on the caller answers Ctrl-Z, as one must who has a terminal to restore first.
    pub(in crate::os) fn take_over_suspending() {
        IS_TAKEN_OVER.store(true, Ordering::Relaxed);
    }

    const INTERRUPTS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

    pub(super) fn end_on_interrupts() -> io::Result<()> {
        for signal in INTERRUPTS {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into()))?;
        }
        Ok(())
    }

    pub(super) fn flag_interrupts(flag: &Arc<AtomicBool>) -> io::Result<()> {
        for signal in INTERRUPTS {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
        static IS_LISTENING: AtomicBool = AtomicBool::new(false);
        if !IS_LISTENING.swap(true, Ordering::Relaxed) {
            let mut stops = Signals::new([SIGTSTP])?;
            let is_ours = |_: &i32| !IS_TAKEN_OVER.load(Ordering::Relaxed);
            thread::Builder::new()
                .spawn(move || stops.forever().filter(is_ours).for_each(|_| suspend()))?;
        }
        Ok(())
    }
}

#[cfg(not(unix))]
mod system {
    use super::{Arc, AtomicBool, Command, io};

    // A symbolic link takes an administrator's rights on Windows.
    pub(super) use std::fs::hard_link as link;

    pub(super) fn prepare(_: &mut Command) {}

    pub(super) fn kill_group(leader: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
    }

    /// Children share the console here, so Ctrl-C reaches them by itself.
    pub(super) fn end_on_interrupts() -> io::Result<()> {
        Ok(())
    }

    pub(super) fn flag_interrupts(_: &Arc<AtomicBool>) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(target_os = "linux")]
mod accounts {
    use std::fs;

    use rustix::process::{Signal, WaitOptions, getpgid, getpgrp, getpid};
    use rustix::process::{kill_process, set_child_subreaper, waitpid};

    use super::system::pid;
    use super::{Duration, Usage};

    /// A grandchild that leaves its group becomes our child when its parent ends, and so is found.
    pub(super) fn adopt_orphans() {
        let _ = set_child_subreaper(Some(getpid()));
    }

    /// Ends each adopted process whose run is over, and then those that it leaves behind.
    pub(super) fn end_strays(leaders: &[u32]) {
        let in_use = |group| group == getpgrp() || leaders.iter().any(|&id| pid(id) == Some(group));
        loop {
            let others =
                children(std::process::id()).into_iter().filter(|id| !leaders.contains(id));
            let ended = others
                .filter_map(pid)
                .filter(|&child| getpgid(Some(child)).is_ok_and(|group| !in_use(group)))
                .filter(|&stray| kill_process(stray, Signal::KILL).is_ok())
                .filter(|&stray| waitpid(Some(stray), WaitOptions::empty()).is_ok());
            if ended.count() == 0 {
                return;
            }
        }
    }

    pub(super) fn usage(process: u32) -> Usage {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| second_number(line).filter(|_| line.starts_with("VmHWM")));
        let waits = of_each_thread(process, "schedstat");
        let longest_wait = waits.iter().filter_map(|line| second_number(line)).max();
        let own = Usage {
            memory: peak.unwrap_or(0) << 10,
            kept_waiting: Duration::from_nanos(longest_wait.unwrap_or(0)),
        };
        children(process).into_iter().map(usage).fold(own, |most, child| Usage {
            memory: most.memory.max(child.memory),
            kept_waiting: most.kept_waiting.max(child.kept_waiting),
        })
    }

    fn children(process: u32) -> Vec<u32> {
        let lists = of_each_thread(process, "children").join(" ");
        lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
    }

    fn of_each_thread(process: u32, file: &str) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
        threads.filter_map(|thread| fs::read_to_string(thread.path().join(file)).ok()).collect()
    }

    fn second_number(line: &str) -> Option<u64> {
        line.split_whitespace().nth(1)?.parse().ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod accounts {
    use super::{Command, Usage};

    #[cfg(unix)]
    pub(super) fn adopt_orphans() {}

    pub(super) fn end_strays(_: &[u32]) {}

    pub(super) fn usage(leader: u32) -> Usage {
        if !cfg!(unix) {
            return Usage::default();
        }
        let listing = Command::new("ps").args(["-o", "rss=", "-g", &leader.to_string()]).output();
        let listing = listing.map(|listing| listing.stdout).unwrap_or_default();
        let sizes = String::from_utf8_lossy(&listing);
        let largest = sizes.split_whitespace().filter_map(|size| size.parse::<u64>().ok()).max();
        Usage { memory: largest.unwrap_or(0) << 10, ..Usage::default() }
    }
}
