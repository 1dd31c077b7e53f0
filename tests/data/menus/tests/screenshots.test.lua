for name, size in pairs({ hd = { 1280, 720 }, uhd = { 3840, 2160 }, portrait = { 720, 1280 } }) do
    for _, language in ipairs({ "en", "de", "ar" }) do
        tenon.test(name .. " " .. language, { size = size }, function(t)
            t.click(t.find("Main Menu"):find("Play"))
            t.tap("key.escape")
            t.click(t.find("Pause Menu"):find("Options"))
            t.find("Pause Menu"):find("Tabs"):get("HudTabs").selected = 2
            t.tap("key.down")
            tenon.service("tenon.ui"):set_language(language)
            t.wait(0.3)
            t.expect_screenshot("tests/screenshots/" .. name .. "_" .. language .. ".png", { tolerance = 0.0005 })
        end)
    end
end
