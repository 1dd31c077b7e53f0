#include "authoring/timeline/timeline_marks.hpp"

#include "document/json/text_encoding.hpp"
#include "runtime/replay/recorded_events.hpp"
#include "world/loading/edit_commands.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

std::string describe_edit(const Value& command, LiveWorld& world) {
    const Entity entity = target_of_command(world, command);
    std::string text = entity ? concat("Edited ", quote(entity.name())) : "Added entities";
    for (const Member& field : command["fields"].members()) {
        text += concat(": ", field.name());
    }
    for (const Value& type : command["types"].items()) {
        const std::span<const Member> values = type["values"].members();
        text +=
            concat(": ", type["type"].text(), values.size() == 1 ? concat('.', values.front().name()) : "");
    }
    return text;
}

}  // namespace

void TimelineMarks::add(std::uint64_t frame, TimelineMark::Kind kind, std::string_view text) {
    for (TimelineMark& mark : std::views::reverse(marks_)) {
        if (mark.frame != frame) {
            break;
        }
        if (mark.kind == kind) {
            ++mark.count;
            return;
        }
    }
    constexpr std::size_t longest_text = 160;
    marks_.emplace_back(
        frame, kind, std::string{valid_utf8_prefix(text.substr(0, std::min(text.find('\n'), longest_text)))});
}

void TimelineMarks::add(std::uint64_t frame, const Diagnostic& message) {
    using enum TimelineMark::Kind;
    add(frame,
        message.severity == Severity::error     ? error
        : message.severity == Severity::warning ? warning
                                                : note,
        message.message);
}

void TimelineMarks::add(std::uint64_t frame, const RecordedEvent& event, LiveWorld& world) {
    using enum TimelineMark::Kind;
    const std::span<const Value> files = event.description["files"].items();
    switch (kind_of(event)) {
    case EventKind::edit:
        add(frame, edit, describe_edit(event.description, world));
        break;
    case EventKind::code_run:
        add(frame, edit, "Ran a command");
        break;
    case EventKind::scene_change:
        add(frame, edit, "Took over the changes to the scenes");
        break;
    case EventKind::reload:
        add(frame, reload, "Reloaded the code");
        break;
    case EventKind::asset_change:
        add(frame, reload, concat("Reloaded ", files.size() == 1 ? files.front().text() : "assets"));
        break;
    }
}

std::span<const TimelineMark> TimelineMarks::between(std::uint64_t first, std::uint64_t last) const {
    const auto begin = std::ranges::lower_bound(marks_, first, {}, &TimelineMark::frame);
    return {begin, std::ranges::upper_bound(begin, marks_.end(), last, {}, &TimelineMark::frame)};
}

}  // namespace tenon
