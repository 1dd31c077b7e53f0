-- A module for `require`. A check that fails is an error, so `tenon run` exits with 1.
local checks = {}

function checks.check(component, holds, what)
    if holds then
        component.passed = (component.passed or 0) + 1
    else
        component:log_error("failed: " .. what)
    end
end

-- The test compares these lines, so it also notices a check that never ran.
function checks.report(component)
    component:log_info(component.passed .. " checks passed")
end

function checks.near(a, b)
    return a:distance(b) < 0.01
end

return checks
