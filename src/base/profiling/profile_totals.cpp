#include "base/profiling/profile_totals.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace tenon {
namespace {

bool is_cpu_zone(const Profiler::Node& node) {
    return node.kind != ZoneKind::gpu && node.kind != ZoneKind::counter;
}

ProfileRow row_of(const Profiler& profiler, const Profiler::Sample& sample) {
    return {.node = &profiler.nodes()[sample.node],
            .total = sample.value,
            .own = sample.value,
            .calls = sample.calls,
            .is_estimate = sample.is_estimate};
}

void sort_slowest_first(std::vector<ProfileRow>& rows) {
    std::ranges::stable_sort(rows, std::greater{}, &ProfileRow::total);
}

/// Returns where the node's own time is counted.
double FrameTimes::* category_of(std::span<const Profiler::Node> nodes, Profiler::NodeIndex index) {
    for (;; index = nodes[index].parent) {
        const Profiler::Node& node = nodes[index];
        if (node.kind == ZoneKind::component) {
            return &FrameTimes::components;
        }
        if (node.kind == ZoneKind::script || node.kind == ZoneKind::system) {
            return node.kind == ZoneKind::script ? &FrameTimes::scripts : &FrameTimes::systems;
        }
        if (node.parent == Profiler::no_node) {
            return node.name == top_zone::rendering ? &FrameTimes::rendering : &FrameTimes::engine;
        }
    }
}

using RowsByName = std::map<std::pair<std::string_view, ZoneKind>, ProfileRow>;

/// `inside` has the totals of the zones around `row`, so that a zone inside itself is counted once.
void add_by_name(const ProfileRow& row, std::initializer_list<ZoneKind> kinds, RowsByName& totals,
                 std::vector<const ProfileRow*>& inside) {
    const bool is_wanted = std::ranges::contains(kinds, row.node->kind);
    if (is_wanted) {
        ProfileRow& total = totals[{row.node->name, row.node->kind}];
        const bool is_nested = std::ranges::contains(inside, &total);
        total.node = row.node;
        total.total += is_nested ? 0 : row.total;
        total.own += row.own;
        total.calls += row.calls;
        total.is_estimate = total.is_estimate || row.is_estimate;
        inside.push_back(&total);
    }
    for (const ProfileRow& child : row.children) {
        add_by_name(child, kinds, totals, inside);
    }
    if (is_wanted) {
        inside.pop_back();
    }
}

}  // namespace

FrameTimes times_of(const Profiler& profiler, const Profiler::Frame& frame) {
    const std::span<const Profiler::Node> nodes = profiler.nodes();
    FrameTimes times;
    for (const Profiler::Sample& sample : frame.samples) {
        const Profiler::Node& node = nodes[sample.node];
        if (node.kind == ZoneKind::gpu) {
            times.gpu += sample.value;
        } else if (node.kind != ZoneKind::counter) {
            times.*category_of(nodes, sample.node) += sample.value;
            if (node.parent != Profiler::no_node) {
                times.*category_of(nodes, node.parent) -= sample.value;
            }
        }
    }
    return times;
}

std::vector<ProfileRow> zone_tree(const Profiler& profiler, const Profiler::Frame& frame) {
    std::map<Profiler::NodeIndex, std::vector<ProfileRow>> children;
    for (const Profiler::Sample& sample : std::views::reverse(frame.samples)) {
        ProfileRow row = row_of(profiler, sample);
        if (is_cpu_zone(*row.node)) {
            row.children = std::move(children[sample.node]);
            sort_slowest_first(row.children);
            for (const ProfileRow& child : row.children) {
                row.own = std::max(row.own - child.total, 0.0);
            }
            children[row.node->parent].push_back(std::move(row));
        }
    }
    sort_slowest_first(children[Profiler::no_node]);
    return std::move(children[Profiler::no_node]);
}

std::vector<ProfileRow> totals_by_name(const Profiler& profiler, const Profiler::Frame& frame,
                                       std::initializer_list<ZoneKind> kinds) {
    std::vector<ProfileRow> tops = zone_tree(profiler, frame);
    for (const Profiler::Sample& sample : frame.samples) {
        if (!is_cpu_zone(profiler.nodes()[sample.node])) {
            tops.push_back(row_of(profiler, sample));
        }
    }
    RowsByName totals;
    std::vector<const ProfileRow*> inside;
    for (const ProfileRow& top : tops) {
        add_by_name(top, kinds, totals, inside);
    }
    std::vector<ProfileRow> rows{std::from_range, std::views::values(totals)};
    sort_slowest_first(rows);
    return rows;
}

}  // namespace tenon
