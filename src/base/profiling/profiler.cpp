#include "base/profiling/profiler.hpp"

#include <tenon/profiling.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace tenon {
namespace {

constinit thread_local Profiler* active_profiler = nullptr;

/// Shared by all profilers, because a task may end its zone after another profiler has become active.
constinit thread_local Profiler::Ticket latest_ticket = 0;

double milliseconds_of(Profiler::Clock::duration length) {
    return std::chrono::duration<double, std::milli>{length}.count();
}

Profiler::Sample sample_of(Profiler::NodeIndex node, double value, std::size_t calls) {
    Profiler::Sample sample{.value = value, .node = node};
    sample.calls = calls & INT32_MAX;
    return sample;
}

void add_to(Profiler::Sample& total, const Profiler::Sample& more) {
    total.value += more.value;
    total.calls = (std::uint32_t{total.calls} + std::uint32_t{more.calls}) & INT32_MAX;
    total.is_estimate = total.is_estimate || more.is_estimate;
}

}  // namespace

std::string_view name_of(ZoneKind kind) {
    constexpr std::array names{"Engine", "System", "Component", "Script", "Zone", "GPU", "Counter"};
    return names.at(std::to_underlying(kind));
}

Profiler* Profiler::active() {
    return active_profiler;
}

void Profiler::begin_frame(std::uint64_t number) {
    end_zones_from(0);
    const std::size_t samples = frames_.back().samples.size();
    frames_.back().samples.shrink_to_fit();
    frames_.emplace_back(number).samples.reserve(samples);
    if (frames_.size() > kept_frames_) {
        frames_.pop_front();
    }
    timed_calls_ = 0;
    marked_spans_ = 0;
    is_drawn_ = false;
}

void Profiler::continue_from(const Profiler& other, std::uint64_t frame) {
    *this = other;
    frames_.erase(std::ranges::upper_bound(frames_, frame, {}, &Frame::number), frames_.end());
    if (frames_.empty()) {
        frames_.emplace_back(frame);
    }
    is_drawn_ = true;
}

Profiler::NodeIndex Profiler::node_for(NodeIndex parent, std::string_view name, ZoneKind kind) {
    const auto hash_of = [parent, kind](std::string_view text) {
        constexpr std::uint64_t odd_multiplier = 0x9e3779b97f4a7c15;
        const std::uint64_t place = (std::uint64_t{parent} << 8U) | std::to_underlying(kind);
        return std::hash<std::string_view>{}(text) ^ (place * odd_multiplier);
    };
    if (const auto known = nodes_by_hash_.find(hash_of(name)); known != nodes_by_hash_.end()) {
        return known->second;
    }
    constexpr std::string_view others = "(too many names)";
    if (nodes_.size() >= max_nodes && kind != ZoneKind::engine && name != others) {
        return parent != no_node && nodes_[parent].name == others ? parent : node_for(parent, others, kind);
    }
    const auto node = static_cast<NodeIndex>(nodes_.size());
    nodes_.push_back({.name = std::string{name}, .kind = kind, .parent = parent});
    latest_samples_.push_back(0);
    nodes_by_hash_.emplace(hash_of(name), node);
    return node;
}

std::uint32_t Profiler::sample_for(NodeIndex node) {
    std::vector<Sample>& samples = frames_.back().samples;
    std::uint32_t& index = latest_samples_[node];
    if (index >= samples.size() || samples[index].node != node) {
        index = static_cast<std::uint32_t>(samples.size());
        samples.push_back({.node = node});
    }
    return index;
}

Profiler::Ticket Profiler::begin(std::string_view name, ZoneKind kind, std::size_t calls) {
    const NodeIndex parent = innermost();
    const NodeIndex node = node_for(parent, name, kind);
    if (node == parent) {
        return 0;
    }
    open_.emplace_back(++latest_ticket, node, sample_for(node), static_cast<std::uint32_t>(calls),
                       Clock::now());
    return latest_ticket;
}

Profiler::Ticket Profiler::begin_call(std::string_view name, ZoneKind kind) {
    if (timed_calls_ == timed_calls_per_frame || (!open_.empty() && nodes_[innermost()].name == name)) {
        return 0;
    }
    ++timed_calls_;
    return begin(name, kind);
}

void Profiler::end(Ticket ticket) {
    const auto zone = std::ranges::lower_bound(open_, ticket, {}, &OpenZone::ticket);
    if (zone != open_.end() && zone->ticket == ticket) {
        end_zones_from(static_cast<std::size_t>(zone - open_.begin()));
    }
}

void Profiler::end_zones_from(std::size_t depth) {
    const Clock::time_point now = open_.size() > depth ? Clock::now() : Clock::time_point{};
    for (; open_.size() > depth; open_.pop_back()) {
        const OpenZone& zone = open_.back();
        const Sample sample = sample_of(zone.node, milliseconds_of(now - zone.start), zone.calls);
        add_to(frames_.back().samples[zone.sample], sample);
        keep({.sample = sample, .start = zone.start, .frame = frames_.back().number});
    }
}

void Profiler::add_estimate(std::string_view name, ZoneKind kind, Clock::time_point start,
                            Clock::duration length, std::size_t calls) {
    Sample sample = sample_of(node_for(innermost(), name, kind), milliseconds_of(length), calls);
    sample.is_estimate = true;
    const std::uint32_t index = sample_for(sample.node);
    add_to(frames_.back().samples[index], sample);
    keep({.sample = sample, .start = start, .frame = frames_.back().number});
}

void Profiler::add_gpu_pass(std::uint64_t frame, std::string_view name, Clock::time_point start,
                            Clock::duration length) {
    const Sample sample = sample_of(node_for(no_node, name, ZoneKind::gpu), milliseconds_of(length), 1);
    keep({.sample = sample, .start = start, .frame = frame});
    const auto kept = std::ranges::lower_bound(frames_, frame, {}, &Frame::number);
    if (kept == frames_.end() || kept->number != frame) {
        return;
    }
    const auto same = std::ranges::find(kept->samples, sample.node, &Sample::node);
    same != kept->samples.end() ? add_to(*same, sample) : kept->samples.push_back(sample);
}

void Profiler::set_counter(std::string_view name, double value) {
    const Sample sample = sample_of(node_for(no_node, name, ZoneKind::counter), value, 1);
    const std::uint32_t index = sample_for(sample.node);
    frames_.back().samples[index] = sample;
    if (keeps_spans_) {
        keep({.sample = sample, .start = Clock::now(), .frame = frames_.back().number});
    }
}

void Profiler::keep(const Span& span) {
    const auto is_from_code = [kind = nodes_[span.sample.node].kind] {
        return kind == ZoneKind::marked || kind == ZoneKind::counter;
    };
    if (keeps_spans_ && (!is_from_code() || marked_spans_ < marked_spans_per_frame)) {
        marked_spans_ += is_from_code() ? 1 : 0;
        spans_.push_back(span);
    }
}

const Profiler::Frame* Profiler::find(std::uint64_t number) const {
    const auto frame = std::ranges::lower_bound(frames_, number, {}, &Frame::number);
    return frame != frames_.end() && frame->number == number ? &*frame : nullptr;
}

std::vector<Profiler::Span> Profiler::take_spans() {
    keeps_spans_ = true;
    std::vector<Span> taken;
    taken.reserve(spans_.size());
    taken.swap(spans_);
    return taken;
}

ProfilerScope::ProfilerScope(Profiler* profiler) : outer_(std::exchange(active_profiler, profiler)) {}

ProfilerScope::~ProfilerScope() {
    active_profiler = outer_;
}

ProfileZone::ProfileZone(std::string_view name)
    : ticket_(active_profiler != nullptr ? active_profiler->begin(name, ZoneKind::marked) : 0) {}

ProfileZone::~ProfileZone() {
    if (ticket_ != 0 && active_profiler != nullptr) {
        active_profiler->end(ticket_);
    }
}

void profile_counter(std::string_view name, double value) {
    if (active_profiler != nullptr && std::isfinite(value)) {
        active_profiler->set_counter(name, value);
    }
}

}  // namespace tenon
