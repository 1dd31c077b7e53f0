#include "runtime/profile_trace.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <charconv>
#include <cmath>

namespace tenon {
namespace {

// The tracks of the trace. Estimates have their own, because they overlap the zones that were timed.
constexpr int game_track = 1;
constexpr int estimate_track = 2;
constexpr int gpu_track = 3;

std::string json_string(std::string_view text) {
    return to_json_line(Value::string(text));
}

std::string name_event(std::string_view what, int track, std::string_view name) {
    return concat(R"({"ph":"M","pid":1,"tid":)", track, R"(,"name":")", what, R"(","args":{"name":)",
                  json_string(name), "}}");
}

template <class Number>
void append_number(std::string& text, Number number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), std::to_address(digits.end()), number).ptr);
}

/// The format counts in microseconds. Whole nanoseconds keep a zone exactly inside its parent.
void append_nanoseconds(std::string& text, std::int64_t nanoseconds) {
    nanoseconds = std::max<std::int64_t>(nanoseconds, 0);
    append_number(text, nanoseconds / 1000);
    append_number(text, 1000 + (nanoseconds % 1000));
    text[text.size() - 4] = '.';
}

}  // namespace

ProfileTrace::ProfileTrace(const std::filesystem::path& file, Profiler& profiler)
    : file_(file), stream_(file, std::ios::binary), profiler_(&profiler) {}

Result<ProfileTrace> ProfileTrace::create(const std::filesystem::path& file, Profiler& profiler,
                                          std::string_view game_name) {
    if (const Result<> created = write_file(file, ""); !created) {
        return std::unexpected{created.error()};
    }
    ProfileTrace trace{file, profiler};
    trace.text_ = concat("[\n", name_event("process_name", game_track, game_name), ",\n",
                         name_event("thread_name", game_track, "Game"), ",\n",
                         name_event("thread_name", estimate_track, "Estimates"), ",\n",
                         name_event("thread_name", gpu_track, "GPU"));
    trace.write_new_spans();
    return trace;
}

void ProfileTrace::append(const Profiler::Span& span) {
    const Profiler::Node& node = profiler_->nodes()[span.sample.node];
    text_ += prefixes_[span.sample.node];
    append_nanoseconds(text_, std::chrono::nanoseconds{span.start - start_}.count());
    if (node.kind == ZoneKind::counter) {
        text_ += R"(,"args":{"":)";  // Perfetto would add the key to the counter's name.
        append_number(text_, span.sample.value);
        text_ += "}}";
        return;
    }
    text_ += R"(,"dur":)";
    append_nanoseconds(text_, std::llround(span.sample.value * 1e6));
    text_ += R"(,"tid":)";
    append_number(text_, node.kind == ZoneKind::gpu ? gpu_track
                         : span.sample.is_estimate  ? estimate_track
                                                    : game_track);
    if (const bool is_top = node.parent == Profiler::no_node; is_top || span.sample.calls > 1) {
        text_ += is_top ? R"(,"args":{"frame":)" : R"(,"args":{"instances":)";
        append_number(text_, is_top ? span.frame : span.sample.calls);
        text_ += '}';
    }
    text_ += '}';
}

void ProfileTrace::write_new_spans() {
    for (const Profiler::Node& node : profiler_->nodes().subspan(prefixes_.size())) {
        prefixes_.push_back(concat(",\n", R"({"ph":")", node.kind == ZoneKind::counter ? 'C' : 'X',
                                   R"(","pid":1,"cat":")", name_of(node.kind), R"(","name":)",
                                   json_string(node.name), R"(,"ts":)"));
    }
    for (const Profiler::Span& span : profiler_->take_spans()) {
        append(span);
    }
    stream_ << text_ << std::flush;
    text_.clear();
}

Result<> ProfileTrace::finish() {
    write_new_spans();
    stream_ << "\n]\n";
    stream_.close();
    return stream_ ? Result<>{} : fail("cannot write the whole trace; check that the disk has room", file_);
}

}  // namespace tenon
