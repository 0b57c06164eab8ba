import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 73339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 53802:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/publicPath */
/******/ (() => {
/******/ 	var scriptUrl;
/******/ 	if (typeof import.meta.url === "string") scriptUrl = import.meta.url
/******/ 	// When supporting browsers where an automatic publicPath is not supported you must specify an output.publicPath manually via configuration
/******/ 	// or pass an empty string ("") and set the __webpack_public_path__ variable from your code to use your own logic.
/******/ 	if (!scriptUrl) throw new Error("Automatic publicPath is not supported in this browser");
/******/ 	scriptUrl = scriptUrl.replace(/#.*$/, "").replace(/\?.*$/, "").replace(/\/[^\/]+$/, "/");
/******/ 	__nccwpck_require__.p = scriptUrl;
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	__nccwpck_require__.b = new URL("./", import.meta.url);
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   XI: () => (/* binding */ action),
/* harmony export */   bE: () => (/* binding */ post),
/* harmony export */   s9: () => (/* binding */ component),
/* harmony export */   xw: () => (/* binding */ cli)
/* harmony export */ });
// What the bundle exports: the command line, the actions and their post step. Each loads only the code that it needs.
const ACTIONS = {
    root: ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(8031), __nccwpck_require__.e(66), __nccwpck_require__.e(2322), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(6470), __nccwpck_require__.e(6698), __nccwpck_require__.e(9596), __nccwpck_require__.e(2947), __nccwpck_require__.e(9512), __nccwpck_require__.e(9387), __nccwpck_require__.e(2925), __nccwpck_require__.e(6602), __nccwpck_require__.e(9310), __nccwpck_require__.e(940), __nccwpck_require__.e(8507)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8507)),
    setup: ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(8031), __nccwpck_require__.e(66), __nccwpck_require__.e(2322), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(9547), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(5314), __nccwpck_require__.e(9794)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6754)),
    'detect-units': ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(6470), __nccwpck_require__.e(6698), __nccwpck_require__.e(9596), __nccwpck_require__.e(2947), __nccwpck_require__.e(9512), __nccwpck_require__.e(2925), __nccwpck_require__.e(2691)]).then(__nccwpck_require__.bind(__nccwpck_require__, 44339)),
    'plan-wave': ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(6470), __nccwpck_require__.e(6698), __nccwpck_require__.e(9596), __nccwpck_require__.e(2947), __nccwpck_require__.e(9512), __nccwpck_require__.e(9387), __nccwpck_require__.e(2925), __nccwpck_require__.e(6602), __nccwpck_require__.e(1289)]).then(__nccwpck_require__.bind(__nccwpck_require__, 61289)),
    gate: ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(7591), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(9596), __nccwpck_require__.e(7110)]).then(__nccwpck_require__.bind(__nccwpck_require__, 80365)),
    'apply-wave': ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(6470), __nccwpck_require__.e(6698), __nccwpck_require__.e(9596), __nccwpck_require__.e(2947), __nccwpck_require__.e(9512), __nccwpck_require__.e(9387), __nccwpck_require__.e(2925), __nccwpck_require__.e(6602), __nccwpck_require__.e(8020)]).then(__nccwpck_require__.bind(__nccwpck_require__, 28020)),
    drift: ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(6470), __nccwpck_require__.e(9596), __nccwpck_require__.e(9310), __nccwpck_require__.e(3360)]).then(__nccwpck_require__.bind(__nccwpck_require__, 69003)),
    check: ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(6470), __nccwpck_require__.e(6698), __nccwpck_require__.e(9596), __nccwpck_require__.e(2947), __nccwpck_require__.e(9512), __nccwpck_require__.e(2925), __nccwpck_require__.e(7032)]).then(__nccwpck_require__.bind(__nccwpck_require__, 59476)),
    fmt: ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(6589), __nccwpck_require__.e(2702), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(9596), __nccwpck_require__.e(20)]).then(__nccwpck_require__.bind(__nccwpck_require__, 21255))
};
async function cli() {
    // GitLab's pipelines call this command, and no person does, so the help leaves it out.
    if (process.argv[2] === 'job') return (await Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(3483), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(1587), __nccwpck_require__.e(528), __nccwpck_require__.e(5282), __nccwpck_require__.e(6238), __nccwpck_require__.e(8031), __nccwpck_require__.e(66), __nccwpck_require__.e(8665), __nccwpck_require__.e(492), __nccwpck_require__.e(9469), __nccwpck_require__.e(3), __nccwpck_require__.e(9141), __nccwpck_require__.e(8014), __nccwpck_require__.e(9547), __nccwpck_require__.e(7591), __nccwpck_require__.e(3378), __nccwpck_require__.e(6589), __nccwpck_require__.e(1064), __nccwpck_require__.e(8739), __nccwpck_require__.e(6497), __nccwpck_require__.e(2702), __nccwpck_require__.e(4899), __nccwpck_require__.e(3895), __nccwpck_require__.e(2626), __nccwpck_require__.e(4704), __nccwpck_require__.e(2114), __nccwpck_require__.e(5952), __nccwpck_require__.e(7139), __nccwpck_require__.e(7168), __nccwpck_require__.e(6470), __nccwpck_require__.e(6698), __nccwpck_require__.e(9596), __nccwpck_require__.e(2947), __nccwpck_require__.e(9512), __nccwpck_require__.e(9387), __nccwpck_require__.e(2925), __nccwpck_require__.e(6602), __nccwpck_require__.e(9310), __nccwpck_require__.e(940), __nccwpck_require__.e(5405)]).then(__nccwpck_require__.bind(__nccwpck_require__, 85405))).main(process.argv.slice(3).join(' '));
    const { main } = await Promise.all(/* import() */[__nccwpck_require__.e(3735), __nccwpck_require__.e(9417)]).then(__nccwpck_require__.bind(__nccwpck_require__, 89417));
    process.exitCode = await main(process.argv);
}
async function action(name) {
    const { startAction } = await Promise.all(/* import() */[__nccwpck_require__.e(4775), __nccwpck_require__.e(4325)]).then(__nccwpck_require__.bind(__nccwpck_require__, 84325));
    await startAction(name, async ()=>{
        (await Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(9223), __nccwpck_require__.e(1026), __nccwpck_require__.e(4775), __nccwpck_require__.e(8031), __nccwpck_require__.e(66), __nccwpck_require__.e(2322), __nccwpck_require__.e(492), __nccwpck_require__.e(6719), __nccwpck_require__.e(6257)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6257))).useActions();
        return ACTIONS[name]();
    });
}
async function post() {
    const { startPost } = await Promise.all(/* import() */[__nccwpck_require__.e(4775), __nccwpck_require__.e(4325)]).then(__nccwpck_require__.bind(__nccwpck_require__, 84325));
    await startPost();
}
/** For scripts/release.js, which runs without the source's packages. */ const component = ()=>Promise.all(/* import() */[__nccwpck_require__.e(7765), __nccwpck_require__.e(3483), __nccwpck_require__.e(7515), __nccwpck_require__.e(758)]).then(__nccwpck_require__.bind(__nccwpck_require__, 31106));

var __webpack_exports__action = __webpack_exports__.XI;
var __webpack_exports__cli = __webpack_exports__.xw;
var __webpack_exports__component = __webpack_exports__.s9;
var __webpack_exports__post = __webpack_exports__.bE;
export { __webpack_exports__action as action, __webpack_exports__cli as cli, __webpack_exports__component as component, __webpack_exports__post as post };
