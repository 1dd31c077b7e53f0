#include "authoring/export/game_archive.hpp"

#include "base/os/process.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

bool is_zip_name(const fs::path& archive) {
    return lower_case(archive.native()).ends_with(".zip");
}

}  // namespace

Result<> check_archive_name(const fs::path& archive) {
    if (!is_zip_name(archive) && !lower_case(archive.native()).ends_with(".tar.gz")) {
        return fail("the name of the archive must end in .zip or .tar.gz", archive);
    }
    if (std::error_code ignored; fs::is_directory(archive, ignored)) {
        return fail("this is a folder; choose another name for the archive", archive);
    }
    return {};
}

Result<> pack_game(const Toolchain& toolchain, const fs::path& folder, const fs::path& archive) {
    const fs::path unfinished = archive.parent_path() / concat(".tenon-archive-", os::this_process_id());
    std::error_code error;
    fs::create_directories(archive.parent_path(), error);
    const Result<> packed =
        os::Process::start(
            {.program = toolchain.cmake,
             .arguments = {"-E", "tar", is_zip_name(archive) ? "cf" : "czf", unfinished,
                           is_zip_name(archive) ? "--format=zip" : "--format=pax", "--", folder.filename()},
             .folder = folder.parent_path(),
             .environment = {{"LC_ALL", "C.UTF-8"}},  // The encoding of the files' names.
             .merge_errors = true})
            .and_then([&](os::Process packer) -> Result<> {
                if (packer.wait() != 0) {
                    return fail(concat("cannot write the archive: ", packer.output()), archive);
                }
                fs::rename(unfinished, archive, error);
                return error ? fail(concat("cannot write the archive: ", error.message()), archive)
                             : Result<>{};
            });
    fs::remove(unfinished, error);
    return packed;
}

}  // namespace tenon
