#include "render/shading/shader_checker.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "base/os/temporary_folder.hpp"
#include "render/shading/shader_parser.hpp"

#include <tenon/text.hpp>

#include <charconv>
#include <ranges>

namespace tenon {
namespace {

std::filesystem::path checker_program() {
    return os::engine_folder() / "lib/tenon/shader-checker";
}

/// Returns the compiler's messages, which are empty if all programs compile.
Result<std::string> run_checker(const std::string& programs) {
    return os::TemporaryFolder::make().and_then([&](const os::TemporaryFolder& folder) {
        const std::filesystem::path file = folder.path() / "programs";
        return write_scratch_file(file, programs)
            .and_then([&] { return os::Process::start({.program = checker_program(), .arguments = {file}}); })
            .and_then([](os::Process checker) -> Result<std::string> {
                if (checker.wait() != 0 && checker.output().empty()) {
                    return fail("the compiler crashed on it, or ran out of time or memory");
                }
                return checker.output();
            });
    });
}

std::string without_all(std::string text, std::string_view unwanted) {
    for (std::size_t at = text.find(unwanted); at != std::string::npos; at = text.find(unwanted, at)) {
        text.erase(at, unwanted.size());
    }
    return text;
}

/// Removes what a compiler puts before its message, and the prefixes that the parser added to names.
std::string plain_message(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of("0123456789():, "), text.size()));
    for (const std::string_view label : {"error: ", "ERROR: ", "'' : "}) {
        text.remove_prefix(text.starts_with(label) ? label.size() : 0);
    }
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(" .\r") + 1);
    return without_all(without_all(std::string{text}, user_name_prefix), "TENON_");
}

}  // namespace

bool has_shader_checker() {
    return stamp_of(checker_program()).has_value();
}

AssetResult<void> check_variants(std::span<const ProgramVariant> variants, const Shader* shader) {
    std::string programs;
    for (const ProgramVariant& variant : variants) {
        const ProgramSource source = source_of(variant, text_of(shader));
        programs += concat(source.vertex, '\0', source.fragment, '\0');
    }
    const Result<std::string> messages = run_checker(programs);
    if (!messages) {
        return std::unexpected{
            AssetError{.message = concat("cannot check the shader: ", messages.error().message)}};
    }
    return messages->empty() ? AssetResult<void>{} : std::unexpected{first_compile_error(*messages, shader)};
}

// The line's number follows "0:" in the messages of glslang, Mesa and AMD, and "0(" in those of NVIDIA.
AssetError first_compile_error(std::string_view messages, const Shader* shader) {
    for (const auto piece : std::views::split(messages, '\n')) {
        const std::string_view text{piece};
        if (!lower_case(text).contains("error")) {
            continue;
        }
        const std::size_t start = std::min(text.find("0:"), text.find("0("));
        const std::string_view rest = start != std::string_view::npos ? text.substr(start + 2) : "";
        int number = 0;
        std::from_chars(rest.data(), rest.data() + rest.size(), number);
        const auto file = static_cast<std::size_t>((number / lines_per_file) - 1);
        if (shader != nullptr && file < shader->files.size()) {
            return {
                .message = plain_message(rest), .line = number % lines_per_file, .file = shader->files[file]};
        }
        return {.message = plain_message(text)};
    }
    return {.message = plain_message(messages)};
}

}  // namespace tenon
