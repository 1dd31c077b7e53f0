// Spreads Lua's garbage collection over frames, so that a large heap does not pause the game.
//
// Left alone, Lua finishes a cycle within about a megabyte of allocation, which is usually one frame. Its
// generational mode is no better, because a major collection is not incremental. So each cycle is started
// early, and gets a slice of each frame. Lua's own pace remains as a fallback for one very long call.
//
// Scripts cannot observe when garbage is collected, so the use of the clock does not affect a replay.
#pragma once

#include <lua.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

namespace tenon::lua {

class Collector {
public:
    using Continuation = std::function<void(lua_State*)>;

    /// `most_bytes` is the limit of the heap.
    explicit Collector(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    /// Takes over the state's collector. This object must outlive the state.
    void attach(lua_State* lua);

    /// Does one frame's share of the work. `bytes` is the size of the heap.
    void run_slice(lua_State* lua, std::size_t bytes);

    /// Frees all that is garbage now, and then calls `then`. A small heap is collected at once, and a large
    /// one in the following slices.
    void collect(lua_State* lua, std::size_t bytes, Continuation then);

private:
    struct Waiting {
        std::uint64_t last_cycle = 0;
        Continuation then;
    };

    /// The finalizer of an unreachable object, which Lua calls at the end of each cycle.
    static int note_end_of_cycle(lua_State* lua);

    void plan_next_cycle(lua_State* lua, std::size_t live_bytes);

    std::size_t most_bytes_;
    std::size_t start_bytes_ = 0;  // The size of the heap at which the next cycle starts.
    bool is_in_cycle_ = false;
    std::uint64_t ended_cycles_ = 0;
    std::deque<Waiting> waiting_;
    std::optional<std::size_t> live_bytes_;  // Set when a cycle ends, until the next one is planned.
};

}  // namespace tenon::lua
