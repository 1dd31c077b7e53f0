#include "authoring/testing/protocol.hpp"

#include "document/json/json.hpp"
#include "document/shape.hpp"

#include <tenon/text.hpp>

#include <bit>
#include <cstdio>

namespace tenon {
namespace {

constexpr std::string_view event_mark = "\x1etenon-test: ";

/// Returns the length of the printable character that `text` starts with, or 0 if it starts with none.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return lead >= ' ' || lead == '\n' || lead == '\t' || lead == '\r' ? 1 : 0;
    }
    if (length < 2 || length > 4 || length > text.size()) {
        return 0;
    }
    std::uint32_t code = lead & (0x7fU >> length);
    for (const char letter : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::countl_one(byte) != 1) {
            return 0;
        }
        code = (code << 6U) | (byte & 0x3fU);
    }
    constexpr std::array<std::uint32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool is_forbidden = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    return code >= smallest.at(length) && code <= 0x10ffff && !is_forbidden ? length : 0;
}

}  // namespace

std::string printable_text(std::string_view text) {
    std::string printable;
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        printable += length > 0 ? text.substr(0, length) : "\uFFFD";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return printable;
}

// Paths are arguments of their own, because they need not be UTF-8, which JSON requires.

std::vector<std::string> to_arguments(const TestJob& job) {
    return {job.project,
            job.library,
            job.scope,
            job.results_folder,
            job.test.file,
            job.test.name,
            to_json_line(make_object({{"seed", job.seed ? Value::number(*job.seed) : Value{}},
                                      {"timeout", Value::number(job.timeout)},
                                      {"update", Value::boolean(job.updates_screenshots)},
                                      {"record", Value::boolean(job.keeps_recording)}}))};
}

std::optional<TestJob> job_from_arguments(std::span<const std::string> arguments) {
    if (arguments.size() != to_arguments({}).size()) {
        return std::nullopt;
    }
    const Value options = parse_json(arguments[6]).value_or(ParsedJson{}).value;
    return TestJob{.project = arguments[0],
                   .library = arguments[1],
                   .scope = arguments[2],
                   .test = {.file = arguments[4], .name = arguments[5]},
                   .results_folder = arguments[3],
                   .seed = options["seed"].as_uint64(),
                   .timeout = options["timeout"].as_double().value_or(0),
                   .updates_screenshots = options["update"].as_bool().value_or(false),
                   .keeps_recording = options["record"].as_bool().value_or(false)};
}

void send_test_event(std::string_view key, const Value& value) {
    const std::string line = concat(event_mark, to_json_line(make_object({{key, value}})), '\n');
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fflush(stdout);
}

Value WorkerOutput::first(std::string_view key) const {
    const auto found = std::ranges::find_if(events, [key](const Value& event) { return bool{event[key]}; });
    return found != events.end() ? (*found)[key] : Value{};
}

WorkerOutput read_worker_output(std::string_view output) {
    WorkerOutput read;
    for (std::size_t mark = output.find(event_mark); mark != std::string_view::npos;
         mark = output.find(event_mark)) {
        read.text += output.substr(0, mark);
        output.remove_prefix(mark + event_mark.size());
        const std::string line{output.substr(0, output.find('\n'))};
        output.remove_prefix(std::min(line.size() + 1, output.size()));
        read.events.push_back(parse_json(line, {}, Shape::plain).value_or(ParsedJson{}).value);
    }
    read.text += output;
    return read;
}

Value encode_diagnostic(const Diagnostic& diagnostic, const std::filesystem::path& project) {
    const std::filesystem::path file =
        diagnostic.file.empty() ? "" : (project / diagnostic.file).lexically_relative(project);
    return make_object({{"severity", Value::number(std::int64_t{std::to_underlying(diagnostic.severity)})},
                        {"message", Value::string(printable_text(diagnostic.message))},
                        {"file", Value::string(printable_text(file.native()))},
                        {"line", Value::number(std::int64_t{diagnostic.line})}});
}

Diagnostic decode_diagnostic(const Value& value, const std::filesystem::path& project) {
    const std::string_view file = value["file"].text();
    return {.severity = static_cast<Severity>(value["severity"].as_int64().value_or(0)),
            .message = std::string{value["message"].text()},
            .file = file.empty() ? "" : (project / file).lexically_normal(),
            .line = static_cast<int>(value["line"].as_int64().value_or(0))};
}

}  // namespace tenon
