#include "authoring/testing/junit.hpp"

#include "authoring/testing/protocol.hpp"

#include <tenon/text.hpp>

#include <format>

namespace tenon {
namespace {

/// A parser would replace the line breaks and tabs in an attribute with spaces, so they are escaped there.
std::string xml_escaped(std::string_view text, std::string_view special = "<>&\"\r\n\t") {
    std::string escaped;
    for (const char letter : printable_text(text)) {
        if (!special.contains(letter)) {
            escaped += letter;
        } else {
            escaped += letter == '<'   ? "&lt;"
                       : letter == '>' ? "&gt;"
                       : letter == '&' ? "&amp;"
                       : letter == '"' ? "&quot;"
                                       : concat("&#", int{letter}, ';');
        }
    }
    return escaped;
}

std::string xml_content(std::string_view text) {
    return xml_escaped(text, "<>&\r");
}

std::string junit_problem(std::string_view tag, const Diagnostic& problem) {
    return std::format("      <{0} message=\"{1}\">{2}</{0}>\n", tag, xml_escaped(problem.message),
                       xml_content(to_string(problem)));
}

std::string junit_counts(std::span<const TestResult> results, std::size_t errors) {
    const double seconds =
        std::ranges::fold_left(std::views::transform(results, &TestResult::seconds), 0.0, std::plus{});
    return std::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", results.size() + errors,
                       std::ranges::count(results, TestStatus::failed, &TestResult::status), errors, seconds);
}

std::string junit_case(const TestResult& result) {
    std::string output = result.output;
    for (const std::filesystem::path& file : {result.screenshot, result.difference, result.recording}) {
        output += file.empty() ? "" : concat("\n[[ATTACHMENT|", display_path(file), "]]\n");
    }
    return std::format(
        "    <testcase name=\"{0}\" classname=\"{1}\" file=\"{1}\" line=\"{2}\" time=\"{3:.3f}\">\n{4}{5}    "
        "</testcase>\n",
        xml_escaped(result.test.name), xml_escaped(result.test.file), result.line, result.seconds,
        result.status == TestStatus::failed ? junit_problem("failure", result.failure) : "",
        output.empty() ? "" : concat("      <system-out>", xml_content(output), "</system-out>\n"));
}

}  // namespace

std::string junit_report(std::span<const TestResult> results, std::span<const Diagnostic> errors) {
    std::string xml = concat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites ",
                             junit_counts(results, errors.size()), ">\n");
    const auto same_file = [](const TestResult& a, const TestResult& b) {
        return a.test.file == b.test.file;
    };
    for (const auto& suite : std::views::chunk_by(results, same_file)) {
        xml += concat("  <testsuite name=\"", xml_escaped(suite.front().test.file), "\" ",
                      junit_counts(suite, 0), ">\n");
        for (const TestResult& result : suite) {
            xml += junit_case(result);
        }
        xml += "  </testsuite>\n";
    }
    if (!errors.empty()) {
        xml += concat("  <testsuite name=\"loading\" ", junit_counts({}, errors.size()), ">\n");
        for (const auto& [index, error] : std::views::enumerate(errors)) {
            xml += concat("    <testcase name=\"error ", index + 1, "\" classname=\"loading\">\n",
                          junit_problem("error", error), "    </testcase>\n");
        }
        xml += "  </testsuite>\n";
    }
    return xml + "</testsuites>\n";
}

}  // namespace tenon
