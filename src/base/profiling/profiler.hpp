// Measures where the time of each frame goes, as a tree of named zones. It belongs to one thread.
//
// Code does not pass a profiler around. A ProfilerScope makes one active, and zones go to the active one.
#pragma once

#include <entt/container/dense_map.hpp>

#include <chrono>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tenon {

enum class ZoneKind : std::uint8_t { engine, system, component, script, marked, gpu, counter };

/// Returns a name for users, such as "Script".
[[nodiscard]] std::string_view name_of(ZoneKind kind);

class Profiler : public std::enable_shared_from_this<Profiler> {
public:
    using Clock = std::chrono::steady_clock;
    using NodeIndex = std::uint32_t;

    /// Identifies a zone that has begun. 0 is no zone.
    using Ticket = std::uint64_t;

    static constexpr NodeIndex no_node = UINT32_MAX;

    /// Beyond this, further names are merged. So names that code makes up cannot use up the memory.
    static constexpr std::size_t max_nodes = 10'000;

    /// The number of single calls into plugins that are timed in a frame. The rest count towards their
    /// caller.
    static constexpr int timed_calls_per_frame = 512;

    /// The number of marked zones in a frame that take_spans() returns.
    static constexpr int marked_spans_per_frame = 10'000;

    /// A place in the tree. It is the same in all frames.
    struct Node {
        std::string name;
        ZoneKind kind = ZoneKind::engine;
        NodeIndex parent = no_node;
    };

    /// A node's total in one frame.
    struct Sample {
        double value = 0;  ///< Milliseconds, except for a counter.
        NodeIndex node = 0;
        std::uint32_t calls : 31 = 0;
        bool is_estimate : 1 = false;
    };

    struct Frame {
        std::uint64_t number = 0;
        std::vector<Sample> samples;  ///< A parent comes before its children.
    };

    /// One zone at its place in time, for a trace.
    struct Span {
        Sample sample;
        Clock::time_point start;
        std::uint64_t frame = 0;
    };

    /// Keeps that many of the latest frames, which must be at least one.
    explicit Profiler(std::size_t kept_frames) : kept_frames_(kept_frames), frames_(1) {}

    /// Returns the profiler of this thread's innermost ProfilerScope, or null.
    [[nodiscard]] static Profiler* active();

    /// Until the first call, the frame is number 0, which is the loading of the game.
    void begin_frame(std::uint64_t number);

    /// Replaces all that it has with the other's frames up to that one. Call it between frames.
    void continue_from(const Profiler& other, std::uint64_t frame);

    [[nodiscard]] Ticket begin(std::string_view name, ZoneKind kind, std::size_t calls = 1);

    /// Like begin(), for one call into a plugin. Returns 0 if the frame has had its share of those, or if the
    /// innermost zone already has that name.
    [[nodiscard]] Ticket begin_call(std::string_view name, ZoneKind kind);

    /// Also ends the zones inside it, which a crash or a waiting task has left open. Does nothing if the zone
    /// has ended.
    void end(Ticket ticket);

    /// Adds time to the innermost zone that was worked out from a sample of the calls.
    void add_estimate(std::string_view name, ZoneKind kind, Clock::time_point start, Clock::duration length,
                      std::size_t calls);

    /// Adds the time of a GPU pass, which is known only some frames later.
    void add_gpu_pass(std::uint64_t frame, std::string_view name, Clock::time_point start,
                      Clock::duration length);

    void set_counter(std::string_view name, double value);

    /// Returns this profiler the first time in a frame, and then null. A paused game is drawn again and
    /// again, which must not add up.
    [[nodiscard]] Profiler* for_first_drawing() { return std::exchange(is_drawn_, true) ? nullptr : this; }

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] const std::deque<Frame>& frames() const { return frames_; }

    /// Returns null if that frame is not kept.
    [[nodiscard]] const Frame* find(std::uint64_t number) const;

    /// Returns the spans that have ended since the last call. None are kept before the first call.
    [[nodiscard]] std::vector<Span> take_spans();

private:
    struct OpenZone {
        Ticket ticket = 0;
        NodeIndex node = 0;
        std::uint32_t sample = 0;
        std::uint32_t calls = 0;
        Clock::time_point start;
    };

    [[nodiscard]] NodeIndex node_for(NodeIndex parent, std::string_view name, ZoneKind kind);

    /// Returns the index of the node's sample in the current frame, and adds the sample if it is missing.
    [[nodiscard]] std::uint32_t sample_for(NodeIndex node);
    [[nodiscard]] NodeIndex innermost() const { return open_.empty() ? no_node : open_.back().node; }
    void end_zones_from(std::size_t depth);
    void keep(const Span& span);

    std::size_t kept_frames_;
    std::deque<Frame> frames_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> latest_samples_;  // For each node. It may be from an earlier frame.
    entt::dense_map<std::uint64_t, NodeIndex> nodes_by_hash_;
    std::vector<OpenZone> open_;
    std::vector<Span> spans_;
    int timed_calls_ = 0;
    int marked_spans_ = 0;
    bool keeps_spans_ = false;
    bool is_drawn_ = false;
};

/// While this object exists, that profiler is the active one. If it is null, there is none.
class ProfilerScope {
public:
    explicit ProfilerScope(Profiler* profiler);
    ProfilerScope(const ProfilerScope&) = delete;
    ProfilerScope& operator=(const ProfilerScope&) = delete;
    ~ProfilerScope();

private:
    Profiler* outer_;
};

/// Like ProfileZone, for the engine's own code, which knows the kind of what it times.
class TimedZone {
public:
    explicit TimedZone(std::string_view name, ZoneKind kind = ZoneKind::engine, std::size_t calls = 1)
        : profiler_(Profiler::active()),
          ticket_(profiler_ != nullptr ? profiler_->begin(name, kind, calls) : 0) {}

    /// Takes over a zone that has begun. The profiler may be null.
    TimedZone(Profiler* profiler, Profiler::Ticket ticket) : profiler_(profiler), ticket_(ticket) {}
    TimedZone(const TimedZone&) = delete;
    TimedZone& operator=(const TimedZone&) = delete;

    ~TimedZone() {
        if (ticket_ != 0) {
            profiler_->end(ticket_);
        }
    }

private:
    Profiler* profiler_;
    Profiler::Ticket ticket_;
};

}  // namespace tenon
