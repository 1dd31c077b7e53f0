// Runs the validation that a data type declares with Description::check().
#pragma once

#include "authoring/checks/art_check.hpp"

namespace tenon {

void check_data_rules(const std::filesystem::path& file, const AssetIndex& index, ArtCheck& art, Log& log);

}  // namespace tenon
