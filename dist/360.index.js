export const id = 360;
export const ids = [360];
export const modules = {

/***/ 7666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ connectAsJob)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _github_connect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99541);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73284);



/** Connects with the job's `GITHUB_TOKEN`. */
function connectAsJob({ apiUrl, graphqlUrl, serverUrl, repository }) {
    const githubToken = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("github-token");
    if (!githubToken)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w('The input "github-token" is empty. Leave it out to use the job\'s token.');
    return (0,_github_connect_js__WEBPACK_IMPORTED_MODULE_1__/* .connectToGitHub */ .t)({ apiUrl, graphqlUrl, serverUrl, repository, githubToken, credential: null });
}


/***/ }),

/***/ 76360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87542);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7666);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61823);



/** Forwards no event data, because the dispatcher reads the current state itself. */
async function main() {
    const context = (0,_context_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunContext */ .W)(process.env);
    const run = await (0,_github_js__WEBPACK_IMPORTED_MODULE_1__/* .connectAsJob */ .C)(context).client.dispatchWorkflow("dispatch", {});
    _log_js__WEBPACK_IMPORTED_MODULE_2__/* .actionsLog */ ._.info(`Woke the dispatcher: ${(0,_context_js__WEBPACK_IMPORTED_MODULE_0__/* .getRunUrl */ .p)(context, run)}`);
}


/***/ })

};
