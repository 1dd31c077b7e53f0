#include "base/os/temporary_folder.hpp"

#include <tenon/text.hpp>

#include <cstdlib>

namespace tenon::os {

Result<TemporaryFolder> TemporaryFolder::make() {
    std::error_code error;
    std::string pattern = std::filesystem::temp_directory_path(error) / "tenon-XXXXXX";
    if (error || ::mkdtemp(pattern.data()) == nullptr) {
        return fail(concat("cannot make a temporary folder: ",
                           error ? error.message() : std::generic_category().message(errno)));
    }
    return TemporaryFolder{pattern};
}

TemporaryFolder::~TemporaryFolder() {
    if (std::error_code ignored; !path_.empty()) {
        std::filesystem::remove_all(path_, ignored);
    }
}

}  // namespace tenon::os
