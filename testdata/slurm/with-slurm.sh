#!/usr/bin/env bash
# with-slurm.sh COMMAND...: runs the command beside a private one-node Slurm. Needs root.
#
# The daemons get a network namespace with only a loopback device, and a PID namespace, whose end
# takes with it everything that was started here and nothing else.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
if (($$ != 1)); then
  exec unshare --net --pid --uts --mount --fork --kill-child --mount-proc bash "$0" "$@"
fi

home=$(mktemp -d)
finish() {
  local status=$?
  ((status == 0)) || tail -n 20 "$home"/*.log >&2
  rm -rf "$home"
}
trap finish EXIT
chmod 755 "$home"
hostname localhost
ip link set lo up
# Slurm's name look-ups (AI_ADDRCONFIG) fail unless some address other than 127.0.0.1 is set up.
ip address add 127.0.0.2/8 dev lo

export SLURM_CONF=$home/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost
SlurmUser=root
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost CPUs=2
PartitionName=all Nodes=localhost Default=YES State=UP
CONF
# slurmd loads a cgroup plugin even when nothing uses it. Unlike v2, v1 does nothing on loading;
# and an empty folder, in this mount namespace alone, keeps the machine's cgroups out of its reach.
echo CgroupPlugin=cgroup/v1 >"$home/cgroup.conf"
mount -t tmpfs none /sys/fs/cgroup
mkdir "$home/state" "$home/spool"

wait_until() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.2
  done
  echo "gave up waiting for: $*" >&2
  return 1
}
node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }

(umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
munged --foreground --key-file="$home/munge.key" --socket="$home/munge.socket" \
  --pid-file="$home/munged.pid" --seed-file="$home/munged.seed" &>"$home/munged.log" &
wait_until test -S "$home/munge.socket"
slurmctld -D &>"$home/slurmctld.log" &
slurmd -D &>"$home/slurmd.log" &
wait_until node_is_idle

"$@"
