#include "authoring/timeline/timeline_plots.hpp"

#include "authoring/timeline/play_run.hpp"
#include "world/capture.hpp"
#include "world/types/scene_serial.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

bool is_plottable(const Value& value) {
    return value.kind() == Value::Kind::number || value.kind() == Value::Kind::boolean;
}

void add_choices(const PinChoice& place, const Value& value, std::vector<PinChoice>& choices) {
    if (is_plottable(value)) {
        choices.push_back(place);
        return;
    }
    const auto add_inner = [&](std::string_view key, std::string_view suffix, const Value& inner) {
        PinChoice choice = place;
        choice.key.path.emplace_back(key);
        choice.name = place.name.empty() ? std::string{key} : concat(place.name, suffix);
        add_choices(choice, inner, choices);
    };
    for (const Member& member : value.members()) {
        if (!member.name().starts_with('$')) {
            add_inner(member.name(), concat('.', member.name()), member.value);
        }
    }
    constexpr std::size_t most_items = 16;
    const bool is_vector =
        value.items().size() >= 2 && value.items().size() <= 4 && is_plottable(value.items()[0]);
    for (std::size_t index = 0; index < std::min(value.items().size(), most_items); ++index) {
        add_inner(std::to_string(index), is_vector ? concat('.', "xyzw"[index]) : concat('[', index, ']'),
                  value.items()[index]);
    }
}

}  // namespace

std::vector<PinChoice> pin_choices(const Entity& entity) {
    std::vector<PinChoice> choices;
    const Value fields = live_fields(entity);
    const auto key = [&entity](FieldPath path) {
        return PlotKey{
            .scene_serial = SceneSerial::of(entity.scene()), .entity = entity.id(), .path = std::move(path)};
    };
    for (const char* field : {"position", "rotation", "scale"}) {
        add_choices({.key = key({field}), .group = "Transform", .name = field}, fields[field], choices);
    }
    for (const char* role : {"kind", "components"}) {
        for (const Member& type : fields[role].members()) {
            const std::string name{type.name()};
            add_choices({.key = key({role, name}), .group = name}, type.value, choices);
        }
    }
    return choices;
}

TimelinePlots::TimelinePlots(Workspace& workspace)
    : timeline_(&workspace.timeline()), play_(&workspace.play_mode()),
      connections_{play_->run_replaced.connect([this] { start_again(); }),
                   timeline_->attempt_changed.connect([this] { start_again(); })} {
    start_again();
}

bool TimelinePlots::is_pinned(const PlotKey& key) const {
    return std::ranges::contains(pins_, key, &Pin::key);
}

void TimelinePlots::pin(const PlotKey& key, std::string label) {
    if (!is_pinned(key)) {
        start_traces(pins_.emplace_back(key, std::move(label)));
    }
}

void TimelinePlots::unpin(const PlotKey& key) {
    std::erase_if(pins_, [&key](const Pin& pin) { return pin.key == key; });
}

void TimelinePlots::start_traces(Pin& pin) const {
    const auto start = [&pin](std::unique_ptr<HistoryTrace>& trace, const PlayRun* run) {
        trace.reset();
        if (run != nullptr) {
            trace = std::make_unique<HistoryTrace>(run->history(), pin.key.scene_serial, pin.key.entity,
                                                   pin.key.path);
            trace->follow();
        }
    };
    const std::optional<Timeline::Attempt>& attempt = timeline_->attempt();
    start(pin.trace, timeline_->run());
    start(pin.original, attempt ? attempt->original.get() : nullptr);
}

void TimelinePlots::start_again() {
    path_ = {};
    for (Pin& pin : pins_) {
        start_traces(pin);
    }
    const auto follow = [this] {
        for (Pin& pin : pins_) {
            if (pin.trace) {
                pin.trace->follow();
            }
        }
        if (path_.trace) {
            path_.trace->follow();
        }
    };
    growing_ = play_->run() ? play_->run()->grew.connect(follow) : Connection{};
}

TimelinePlots::Paths TimelinePlots::paths_of(const Entity& entity) {
    const std::optional<Timeline::Attempt>& attempt = timeline_->attempt();
    if (!attempt || !entity || play_->state() == PlayState::editing) {
        return {};
    }
    if (const PlotKey key{.scene_serial = SceneSerial::of(entity.scene()), .entity = entity.id()};
        path_.key != key) {
        path_.key = key;
        start_traces(path_);
    }
    const auto from_start = [&attempt](const std::unique_ptr<HistoryTrace>& trace) {
        return trace ? trace->points_from(attempt->first_frame) : std::span<const HistoryTrace::Point>{};
    };
    return {.original = from_start(path_.original), .replayed = from_start(path_.trace)};
}

}  // namespace tenon
