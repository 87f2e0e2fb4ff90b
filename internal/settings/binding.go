package settings

import (
	"weft/internal/sys"
	"weft/internal/text"
	"weft/internal/topology"
)

const defaultAffinityFormat = "OMP: pid %P tid %i thread %n bound to OS proc set {%A}"

// usePlaces replaces the places, and turns binding on.
func (v *Values) usePlaces(list topology.Places, inTurn bool) {
	v.Places.Free()
	v.Places, v.InTurn = list, inTurn
	setLevels(v, &v.Bind, []ProcBind{BindTrue})
}

type subset Values

func (*subset) accepts() string {
	return "counts with optional offsets, as in 1s,4c@2,1t, that leave an available CPU"
}
func (v *subset) show(b *text.Buffer) { b.Add((*Values)(v).given("KMP_HW_SUBSET")) }
func (v *subset) parse(s string) bool { return v.Machine.Narrow(s) }

type cpuList Values

func (*cpuList) accepts() string {
	return "a list of up to 8192 CPUs such as 0 3 4-15:2, with one that is available"
}
func (v *cpuList) show(b *text.Buffer) { b.Add((*Values)(v).given("GOMP_CPU_AFFINITY")) }
func (v *cpuList) parse(s string) bool {
	var list topology.Places
	if !list.ParseGOMP(&v.Machine, s) {
		return false
	}
	(*Values)(v).usePlaces(list, true)
	return true
}

type arrangement Values

func (*arrangement) accepts() string {
	return "none, disabled, compact, scatter, balanced or explicit, with modifiers as in granularity=fine,compact,1,0 or explicit,proclist=[0,2-5]"
}
func (v *arrangement) show(b *text.Buffer) { b.Add((*Values)(v).given("KMP_AFFINITY")) }
func (v *arrangement) parse(s string) bool {
	var k topology.KMPAffinity
	if !k.Parse(s) {
		return false
	}
	if k.Arrangement > topology.Disabled {
		var list topology.Places
		if !list.Arrange(&v.Machine, &k) {
			return false
		}
		(*Values)(v).usePlaces(list, k.Arrangement != topology.Balanced)
	}
	v.KMPAffinity = k
	return true
}

type places Values

func (*places) accepts() string {
	return "threads, cores, ll_caches, numa_domains or sockets, with an optional count as in cores(4), " +
		"or a list of up to 8192 places such as {0,1},{2:2} or {0:4}:8:4, with a CPU that is available"
}
func (v *places) show(b *text.Buffer) { v.Places.Show(b) }
func (v *places) parse(s string) bool {
	var list topology.Places
	if !list.Parse(&v.Machine, s) {
		return false
	}
	(*Values)(v).usePlaces(list, false)
	return true
}

type policies Values

var policyNames = [...]string{"FALSE", "TRUE", "PRIMARY", "CLOSE", "SPREAD"}

func (*policies) accepts() string {
	return "true, false, or a list of up to 255 of primary, close and spread"
}

func (v *policies) show(b *text.Buffer) {
	b.Add(choose(len(v.Bind) == 0, "FALSE", ""))
	for level, policy := range v.Bind {
		b.Add(choose(level > 0, ",", ""), policyNames[policy])
	}
}

func (v *policies) parse(s string) bool {
	var on flag
	if on.parse(s) {
		if setLevels((*Values)(v), &v.Bind, []ProcBind{BindTrue}); !on {
			sys.FreeSlice(v.Bind)
			v.Bind = nil
		}
		return true
	}
	in := text.Scanner{Rest: s}
	var list [MaxActiveLevels]ProcBind
	for i := range list {
		policy, ok := scanPolicy(&in)
		if list[i] = policy; ok && in.Done() {
			setLevels((*Values)(v), &v.Bind, list[:i+1])
			return true
		}
		if !ok || !in.Accept(',') {
			break
		}
	}
	return false
}

func scanPolicy(in *text.Scanner) (ProcBind, bool) {
	n, ok := in.OneOf(policyNames[BindPrimary:]...)
	return BindPrimary + ProcBind(n), ok || in.Word("master")
}

type teamsPolicy ProcBind

func (*teamsPolicy) accepts() string       { return "spread or true, close, or primary or false" }
func (p *teamsPolicy) show(b *text.Buffer) { b.Add(policyNames[*p]) }
func (p *teamsPolicy) parse(s string) bool {
	var on flag
	if on.parse(s) {
		*p = teamsPolicy(choose(bool(on), BindSpread, BindPrimary))
		return true
	}
	in := text.Scanner{Rest: s}
	policy, ok := scanPolicy(&in)
	ok = ok && in.Done()
	store(p, teamsPolicy(policy), ok)
	return ok
}

// settlePlaces supplies the places that no variable has named.
func (v *Values) settlePlaces() {
	switch {
	case v.Places.Len() > 0:
	case len(v.Bind) > 0:
		v.Places.SetGroups(&v.Machine, topology.Cores)
	case v.given("KMP_HW_SUBSET") != "" && v.given("OMP_PROC_BIND") == "": // threads must at least stay inside it
		var whole topology.Places
		whole.SetWhole(&v.Machine)
		v.usePlaces(whole, false)
	}
}

// BindAt is the policy for the regions that a task at a nesting level opens.
func (v *Values) BindAt(level int32) ProcBind {
	if len(v.Bind) == 0 {
		return BindFalse
	}
	return v.Bind[min(int(level), len(v.Bind)-1)]
}
