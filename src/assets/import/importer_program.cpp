#include "assets/import/importer_program.hpp"

#include "assets/import/model_archive.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"

#include <tenon/text.hpp>

namespace tenon {

std::vector<std::string> import_arguments(const ModelSources& sources) {
    std::vector<std::string> arguments{sources.file};
    for (const auto& [name, file] : sources.relocations) {
        arguments.append_range(std::array<std::string, 2>{name, file});
    }
    return arguments;
}

Result<ImportedModel> run_importer_program(ModelSources& sources) {
    const std::filesystem::path program = os::engine_folder() / "lib/tenon/importer";
    if (!stamp_of(program)) {
        return fail(
            "an exported game cannot import this format; add the model to the project, and export again",
            sources.file);
    }
    return os::Process::start({.program = program, .arguments = import_arguments(sources)})
        .and_then([&](os::Process importer) -> Result<ImportedModel> {
            importer.wait();
            std::optional<ModelArchive> archive = decode_model_archive(importer.output());
            if (!archive) {
                return damaged_model("the importer crashed on it, or ran out of time or memory",
                                     sources.file);
            }
            sources = std::move(archive->sources);
            if (!archive->errors.empty()) {
                return std::unexpected{archive->errors.front()};
            }
            return std::move(archive->model);
        });
}

}  // namespace tenon
