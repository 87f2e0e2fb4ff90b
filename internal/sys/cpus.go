package sys

// MaxCPUs is above the highest number of a CPU. It is the most that Linux can be built for.
const MaxCPUs = 8192

// A CPUMask has one bit for each CPU.
type CPUMask = [MaxCPUs / 64]uint64
