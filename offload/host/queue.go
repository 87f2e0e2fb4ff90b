package host

import (
	"cmp"
	"unsafe"

	"github.com/ebitengine/purego"

	"weft/offload/ol"
)

// Work is done before the call that submits it returns. So a queue is always empty, an event is
// always complete, and to wait for either is only to check its handle.

func (d *device) createQueue(device ol.Handle, out *ol.Handle) ol.Result {
	if result := cmp.Or(d.devices.check(device), required(out, "queue")); result != ol.Success {
		return result
	}
	*out = d.queues.add(struct{}{})
	return ol.Success
}

// checkOptionalQueue accepts the null queue, which asks for synchronous work.
func (d *device) checkOptionalQueue(queue ol.Handle) ol.Result {
	if queue == 0 {
		return ol.Success
	}
	return d.queues.check(queue)
}

func (d *device) describeQueue(queue ol.Handle, property uint32) ([]byte, ol.Result) {
	if result := d.queues.check(queue); result != ol.Success {
		return nil, result
	}
	return pick("queue", property, ol.Value(deviceHandle), ol.Value(true))
}

func (d *device) createEvent(queue ol.Handle, out *ol.Handle) ol.Result {
	if result := cmp.Or(d.queues.check(queue), required(out, "event")); result != ol.Success {
		return result
	}
	*out = d.events.add(queue)
	return ol.Success
}

func (d *device) describeEvent(event ol.Handle, property uint32) ([]byte, ol.Result) {
	queue, result := d.events.get(event)
	if result != ol.Success {
		return nil, result
	}
	return pick("event", property, ol.Value(queue), ol.Value(true))
}

func (d *device) waitEvents(queue ol.Handle, events *ol.Handle, count uintptr) ol.Result {
	if result := cmp.Or(d.queues.check(queue), required(events, "events")); result != ol.Success {
		return result
	}
	for _, event := range unsafe.Slice(events, count) {
		if result := d.events.check(event); result != ol.Success {
			return result
		}
	}
	return ol.Success
}

func (d *device) launchHostFunction(queue ol.Handle, callback, userData ol.Address) ol.Result {
	if result := cmp.Or(d.queues.check(queue), required(callback, "callback")); result != ol.Success {
		return result
	}
	purego.SyscallN(callback, userData)
	return ol.Success
}
