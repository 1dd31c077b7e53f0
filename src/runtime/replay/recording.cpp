#include "runtime/replay/recording.hpp"

#include "base/base64.hpp"
#include "base/file.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/shape.hpp"
#include "world/history/checksum.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// In the order of InputEvent::Kind.
constexpr std::array<std::string_view, 11> event_names{"key",  "mouse_button", "mouse_move", "wheel",
                                                       "plug", "button",       "axis",       "screen",
                                                       "text", "composition",  "shortcut"};

/// Encodes an event as [KIND, gamepad, code, up to four numbers]. Trailing zeros are left out of the numbers.
Value encode_event(const InputEvent& event) {
    std::vector items{Value::string(event_names.at(std::to_underlying(event.kind))),
                      Value::number(std::int64_t{event.gamepad}), Value::number(std::int64_t{event.code})};
    int count = Vec4::length();
    while (count > 0 && std::bit_cast<std::uint32_t>(event.values[count - 1]) == 0) {
        --count;
    }
    for (int index = 0; index < count; ++index) {
        items.push_back(Value::number(event.values[index]));
    }
    return Value::array(items);
}

std::optional<InputEvent> decode_event(const Value& value) {
    const std::span<const Value> items = value.items();
    if (items.size() < 3 || items.size() > 7) {
        return std::nullopt;
    }
    const auto* const name = std::ranges::find(event_names, items[0].text());
    const std::uint64_t gamepad = items[1].as_uint64().value_or(UINT64_MAX);
    const std::uint64_t code = items[2].as_uint64().value_or(UINT64_MAX);
    InputEvent event{static_cast<InputEvent::Kind>(name - event_names.begin()), static_cast<int>(gamepad),
                     static_cast<int>(code)};
    bool fits = name != event_names.end() && gamepad < max_gamepads &&
                code < (event.kind == InputEvent::Kind::text || event.kind == InputEvent::Kind::composition
                            ? 0x110000U
                            : 256U);
    for (int index = 0; const Value& number : items.subspan(3)) {
        fits = fits && number.as_float();
        event.values[index++] = number.as_float().value_or(0);
    }
    return fits ? std::optional{event} : std::nullopt;
}

template <class Range, class Encode>
Value array_or_absent(const Range& range, Encode encode_item) {
    std::vector<Value> items{std::from_range, std::views::transform(range, encode_item)};
    return items.empty() ? Value{} : Value::array(items);
}

Value encode_checksum(std::string_view bytes) {
    return bytes.empty() ? Value{} : Value::string(to_base64(bytes));
}

/// Returns an empty string if there is no checksum, and nothing if it is damaged.
std::optional<std::string> decode_checksum(const Value& value) {
    const std::optional<std::string> bytes = from_base64(value.text());
    return !value || (bytes && Checksum::from_bytes(*bytes)) ? bytes : std::nullopt;
}

std::optional<RecordedFrame> decode_frame(const Value& value) {
    const Value& seconds = value.is_object() ? value["seconds"] : value;
    RecordedFrame frame{.seconds = seconds.as_double(),
                        .level_progress = value["level_progress"].as_float().value_or(0),
                        .saves_written = {std::from_range, value["saves_written"].items()}};
    const std::optional<std::string> checksum = decode_checksum(value["checksum"]);
    const auto is_list = [&value](std::string_view key) { return !value[key] || value[key].is_array(); };
    if ((!frame.seconds && seconds.text() != "step") || !is_list("input") || !is_list("events") ||
        !checksum) {
        return std::nullopt;
    }
    frame.checksum = *checksum;
    for (const Value& event : value["events"].items()) {
        frame.events.push_back({.description = event});
    }
    for (const Value& item : value["input"].items()) {
        const std::optional<InputEvent> event = decode_event(item);
        if (!event) {
            return std::nullopt;
        }
        frame.input.push_back(*event);
    }
    return frame;
}

}  // namespace

Value encode_frame(const RecordedFrame& frame) {
    Value seconds = frame.seconds ? Value::number(*frame.seconds) : Value::string("step");
    Value parts = make_object(
        {{"seconds", seconds},
         {"checksum", encode_checksum(frame.checksum)},
         {"events", array_or_absent(frame.events, &RecordedEvent::description)},
         {"saves_written", array_or_absent(frame.saves_written, std::identity{})},
         {"input", array_or_absent(frame.input, &encode_event)},
         {"level_progress", frame.level_progress == 0 ? Value{} : Value::number(frame.level_progress)}});
    return parts.members().size() == 1 ? seconds : parts;
}

Result<Recording> read_recording(const std::filesystem::path& file) {
    return read_tenon_file(file).and_then([&](const ParsedJson& json) -> Result<Recording> {
        const Value& values = json.value["recording"];
        const std::optional<std::uint64_t> seed = values["seed"].as_uint64();
        if (!seed || !values["frames"].is_array()) {
            return fail(R"(this is not a recording: it needs a "recording" with a "seed" and "frames")",
                        file);
        }
        constexpr std::string_view unstated_engine = "0.1.0";
        Recording recording{.engine =
                                std::string{values["engine"] ? values["engine"].text() : unstated_engine},
                            .code = std::string{values["code"].text()},
                            .scene = decode_asset(values["scene"]).value_or(AssetRef{}),
                            .seed = *seed,
                            .store = values["store"],
                            .saves = {.start = values["start_state"],
                                      .slots = values["save_slots"],
                                      .games = values["saved_games"]},
                            .test = {.file = std::string{values["test"]["file"].text()},
                                     .name = std::string{values["test"]["name"].text()}}};
        decode_floats(values["screen_size"], {&recording.screen_size.x, 2});
        for (const Value& scene : values["more_scenes"].items()) {
            recording.more_scenes.push_back(decode_asset(scene).value_or(AssetRef{}));
        }
        const std::optional<std::string> checksum = decode_checksum(values["start_checksum"]);
        if (!checksum) {
            return fail("the checksum of the recording's start is damaged", file,
                        line_of(file, {"recording", "start_checksum"}));
        }
        recording.start_checksum = *checksum;
        recording.failure = values["failure"].text();
        recording.checksum_interval = values["checksum_interval"].as_uint64().value_or(0);
        for (const Value& item : values["frames"].items()) {
            std::optional<RecordedFrame> frame = decode_frame(item);
            if (!frame) {
                const std::string number = std::to_string(recording.frames.size());
                return fail(concat("frame ", recording.frames.size() + 1,
                                   " of the recording is damaged: ", quote(to_json_line(item))),
                            file, line_of(file, {"recording", "frames", number}));
            }
            recording.frames.push_back(*std::move(frame));
        }
        return recording;
    });
}

Value encode_recording_start(const Recording& recording) {
    const Value test = recording.test.name.empty()
                           ? Value{}
                           : make_object({{"file", Value::string(recording.test.file)},
                                          {"name", Value::string(recording.test.name)}});
    const std::uint64_t interval = recording.checksum_interval;
    return make_object({{"engine", Value::string(recording.engine)},
                        {"code", recording.code.empty() ? Value{} : Value::string(recording.code)},
                        {"scene", encode(recording.scene)},
                        {"more_scenes", array_or_absent(recording.more_scenes,
                                                        [](const AssetRef& each) { return encode(each); })},
                        {"seed", Value::number(recording.seed)},
                        {"store", recording.store},
                        {"start_state", recording.saves.start},
                        {"save_slots", recording.saves.slots},
                        {"saved_games", recording.saves.games},
                        {"screen_size", encode_floats({&recording.screen_size.x, 2})},
                        {"checksum_interval", interval == 0 ? Value{} : Value::number(interval)},
                        {"start_checksum", encode_checksum(recording.start_checksum)},
                        {"failure", recording.failure.empty() ? Value{} : Value::string(recording.failure)},
                        {"test", test}});
}

std::string recording_text(const Recording& recording) {
    std::vector<Value> frames{std::from_range, std::views::transform(recording.frames, &encode_frame)};
    const Value values = with_member(encode_recording_start(recording), "frames", Value::array(frames));
    return to_json(make_object(
        {{"tenon", Value::number(std::int64_t{format_version})}, {"recording", values}}, Shape::file));
}

Result<> write_recording(const Recording& recording, const std::filesystem::path& file) {
    return write_file(file, recording_text(recording));
}

}  // namespace tenon
